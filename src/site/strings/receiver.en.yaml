receiver:
  inbox: Inbox
