receiver:
  notUtf8: Your answers did not arrive in UTF-8, so special characters may be wrong. Please check them and send the form again.
  privacyOnCloudflare: When you send the form, Cloudflare, Inc. (USA) receives your inquiry and stores it on our behalf in a data centre in the EU, from where it may be forwarded to our mailbox or our other business tools. On its way it passes through Cloudflare's worldwide network, so a transfer to the USA is possible. It rests on the European Commission’s standard contractual clauses (Art. 46(2)(c) GDPR). After we delete an inquiry, it stays in Cloudflare's recovery copies for up to 30 days. To limit abuse, your IP address is kept in memory for a short time and is not stored with the inquiry.
  source:
    filledBy: Filled in
    page: Came from page
    hand: By hand
    link: From a link
    agent: By an agent
    unknown: Not known
  receipt:
    subject: We have your inquiry ({reference})
    text: Thank you for your inquiry to {name}. It has arrived, and we will be in touch. Its reference is {reference}.
    stranger: If you did not write to us, somebody has entered your address in our form. You can ignore this message.
  digest:
    subject: 'Suspected spam: {count}'
    text: In these inquiries a hidden field was filled in. Bots do that, but now and then a browser's autofill does too. All of them are stored.
  inbox:
    title: Inbox
    views: Folders
    open: Open
    handled: Handled
    spam: Spam
    overdue: Overdue
    overdueText: Kept for longer than the privacy notice promises. An unread inquiry is deleted by the day after you open it. One without a deletion date stays until you delete it.
    unseen: Unread
    empty: No inquiries here.
    search: Search
    searchLabel: Search all inquiries
    results: Results for “{query}”
    older: Older inquiries
    newest: Back to the newest
    download: Download all
    csvSemicolons: CSV with semicolons
    chart: Inquiries by month and source
    chartTable: As a table
    month: Month
    reply: Reply by email
    markHandled: Mark as handled
    reopen: Mark as open
    release: Not spam
    spamText: A hidden field was filled in, by a bot or by autofill. If you release this inquiry, it is delivered like any other.
    delete: Delete
    deleteTitle: Delete the inquiry from {name}?
    deleteText: This cannot be undone. Copies in mailboxes, other tools and backups stay.
    keep: Keep it
    missing: There is no such inquiry. It may have been deleted.
    facts: Details
    reference: Reference
    received: Received
    language: Language
    deletion: Will be deleted on
    noDeletion: No date. It stays until you delete it.
    delivery: Delivery
    mail: Mail
    webhook: Webhook
    receipt: Receipt to the visitor
    inDigest: in the spam digest
    sent: Sent {time}
    waiting: Waiting
    failing: Delivery failing
    failed: 'Failed attempts: {count}'
    noDestination: Neither mail nor a webhook is set up.
    waitingForMail: 'Mail is not getting through. Inquiries waiting: {count}. Please tell whoever looks after the website.'
    waitingForWebhook: 'The webhook is not getting through. Inquiries waiting: {count}. Please tell whoever looks after the website.'
    signIn: Sign in with any user name and the inbox's password.
    tooMany: Too many wrong passwords. Try again in ten minutes.
    foreign: Another site asked for this, so nothing was done.
