receiver:
  inbox: Posteingang
