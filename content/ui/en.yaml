# yaml-language-server: $schema=../.schemas/ui.json
# Words in {braces} are filled in by the site.
locale: en-GB # For numbers and dates

units:
  monthly: '{amount} a month'
  week: '{count} week'
  weeks: '{count} weeks'
  from: from {amount}
  upTo: Up to {amount}
  over: Over {amount}

sections:
  services:
    slug: services
    title: Services
    headline: What we do, and what it costs
    summary: Each service with what you get, how the work goes and a price range, so you can plan before we talk.
  cases:
    slug: cases
    title: Cases
    headline: How projects take shape
    summary: The starting point, the decisions we would take and the reasons for them.
  blog:
    slug: blog
    title: Blog
    headline: Notes from the work
    summary: Checklists and explanations for people who have a project ahead of them.
  thanks:
    slug: thank-you
    title: Thank you
    headline: Your inquiry has arrived
    summary: We have your inquiry and will be in touch.

layout:
  skip: Skip to content
  home: Home
  menu: Menu
  mainNavigation: Main
  footerNavigation: More
  breadcrumbs: You are here
  languages: Languages
  darkTheme: Dark theme
  contact: Contact
  startProject: Start a project
  invitation: Tell us what you have in mind.
  invitationText: Four short steps, or let your AI assistant prepare them. We reply {responseTime}.
  notFound: This page does not exist
  notFoundText: The address may be mistyped, or the page has moved.

search:
  open: Search
  label: Search this site
  close: Close
  found: 'Results: {count}'
  nothing: Nothing found. Try another word.
  failed: The search could not load. Check your connection and try again.
  contactWords: phone number, call, email, address, opening hours, quote, inquiry, appointment
  ignoredWords: >
    a an and any are as at be but by can could do does for from get have how i if in is it looking me much my
    need of on or our please should that the this to us want we what when where which who will with would you your
  types: { service: Service, case: Case, post: Article, page: Page }

headings:
  highlights: At a glance
  included: What you get
  steps: How the work goes
  features: Extras, priced one by one
  questions: Questions and answers
  related: Goes well with
  servicesUsed: Services involved

service:
  price: Base package
  monthly: Ongoing
  weeks: Duration
  priceNote: Prices exclude VAT. They are a guide, not an offer.
  onRequest: On request
  ask: Ask for a quote
  all: All services
  queryCost: How much does {service} cost at {name}?
  queryProvider: Who offers {service} in {city}?

cases:
  example: Example
  exampleNote: A worked example, not a real client project.
  all: All cases

blog:
  all: All articles
  tags: Topics
  tagSlug: topic
  tagTitle: Articles on {tag}
  pageSlug: page
  pageTitle: '{title}, page {number}'
  pagination: Pages
  newer: Newer articles
  older: Older articles
  feed: RSS feed

form:
  progress: Steps
  counter: Step {current} of {total}
  steps:
    service: { name: Service, title: What can we help with? }
    project: { name: Project, title: Tell us about the project }
    contact: { name: Contact details, title: How do we reach you? }
    review: { name: Review, title: Check and send }
  optional: optional
  notSureHint: Describe your goal and we will suggest a way.
  additionalHint: Each one that you tick becomes part of the inquiry.
  messageHint: What should be different when the project is done? A few sentences are enough.
  phoneHint: Only if you would like a call.
  continue: Continue
  back: Back
  change: Change
  send: Send inquiry
  consent: I have read the {privacyNotice}.
  privacyNotice: privacy notice
  trap: Leave this field empty
  problems: Please check your answers
  summary: Your inquiry
  summaryEmpty: Your answers appear here as you go.
  prefilled: Filled in for you
  undo: Undo last change
  download: Download brief
  direct: Prefer to write or call?

board:
  title: Scope the project
  intro: List what you need and sort it by importance. The estimate follows as you go.
  suggestions: Suggested for your services
  own: Add something of your own
  add: Add
  empty: Nothing here yet
  edit: Edit
  name: Name
  rename: Rename
  moveTo: Move to
  up: Up
  down: Down
  remove: Remove

sent:
  reference: Your reference
  next: What happens next
  steps:
    - We read your inquiry and reply {responseTime}.
    - In a short call we clear up the open questions.
    - You get a written offer with a fixed scope and price.
  again: Start another inquiry
  failed: We could not confirm that your inquiry arrived
  failedText: Your answers are still here. Try again, or send them to {email}.
  tooMany: Too many inquiries came from your connection just now. Wait a few minutes.
  draft: Send it from your mail program
  draftText: Nothing has been sent yet. If no draft opened or it looks cut off, copy the text below and mail it to {email}.
  draftLabel: Text of your inquiry
  openDraft: Open as an email
  copy: Copy text

inquiry:
  title: Project inquiry
  subject: Project inquiry from {name}
  notSure: Not sure yet
  fields:
    primaryService: Service
    additionalServices: Further services
    timeframe: Start
    budget: Budget
    message: Your project
    currentWebsite: Current website
    scope: Scope
    name: Name
    email: Email
    company: Company
    phone: Phone
    consent: Privacy notice
  priorities: { must: Must have, nice: Nice to have, later: Later }
  missing:
    primaryService: Choose a service, or “Not sure yet”.
    name: Enter your name.
    email: Enter your email address.
    consent: Confirm that you have read the privacy notice.
  problems:
    email: Enter an email address like name@company.example.
    tooLong: '{field}: use at most {limit} characters.'
    tooMany: '{field}: list at most {limit} items.'
    notAllowed: '{field}: “{value}” is not one of the choices.'
    duplicate: '{field}: “{value}” is already on the list.'
    unknown: '“{field}” cannot be filled in.'
    unreadable: '{field}: this answer could not be read.'
  status:
    byAgent: Your assistant filled in the marked answers. Nothing has been sent. Check them, then send the inquiry yourself.
    byLink: A link filled in the marked answers. Nothing has been sent. Check them, then send the inquiry yourself.
    skipped: 'These parts of the link were left out:'
    undone: The last change was undone. Nothing has been sent.
    sending: Sending…
    sentEarlier: Your inquiry arrived as it was when you pressed Send. Your changes since then have not been sent.
    copied: Copied
    placed: '{item}: {priority}, position {position}.'
    removed: '{item} removed.'
  estimate:
    title: Estimate
    sum: How it adds up
    base: '{service}, base package'
    mustOnly: Without the nice-to-haves
    unpriced: 'Not included, as we have no list price: {items}'
    later: 'Left for later and not included: {items}'
    above: This is above your budget.
    partlyAbove: The upper end is above your budget.
    noOffer: A guide from our list prices, excluding VAT. It is not an offer.

agents:
  support: Does it work in this browser?
  supported: This browser has WebMCP. An assistant in it can use the tools below.
  unsupported: This browser has no WebMCP. Prepared links work all the same.
  browsers:
    - Chrome 149 and later offers the tools once WebMCP is switched on at chrome://flags/#enable-webmcp-testing.
    - On a site that takes part in Chrome’s origin trial, no switch is needed.
    - In every other browser, an assistant can write a link that fills in the form.
  tools: The tools
  everyPage: Every page
  contactPage: Contact page
  readOnly: Only reads
  parameters: Parameters
  example: A worked example
  exampleText: These calls ran against the real tools when this page was built.
  exampleEnd: Here the assistant stops. You read the inquiry, tick the box and send it.
  input: Input
  result: Result
  console: Try it here
  consoleText: Run the tools that only read, or build a prepared link. Both work in any browser.
  tool: Tool
  run: Run
  linkBuilder: Build a prepared link
  files: For crawlers and assistants

discovery:
  intro: '{name} is based in {city} and replies to inquiries {responseTime}. Every page is linked below as Markdown.'
  pages: Pages
  hours: Hours
  address: Address

legal:
  provider: Provider
  representative: Represented by
  register: Register entry
  vatId: VAT identification number
  responsible: Responsible for editorial content under § 18(2) MStV
  law: Information under § 5 DDG
  unnamedHost: a hosting company
  delivery:
    receiver: When you send the form, our own server stores your inquiry and may forward it to our mailbox. To limit abuse, it keeps your IP address in memory for a short time and does not store it with the inquiry.
    netlify: When you send the form, Netlify, Inc. (USA) receives your inquiry and your IP address, stores them on our behalf and forwards the inquiry to us. This involves a transfer to the USA.
    formspree: When you send the form, Formspree, Inc. (USA) receives your inquiry and your IP address, stores them on our behalf and forwards the inquiry to us. This involves a transfer to the USA.
    web3forms: When you send the form, the service Web3Forms receives your inquiry and your IP address on our behalf and forwards the inquiry to us. This may involve a transfer to countries outside the EU.
    email: The form itself transmits nothing. It opens a draft in your mail program, and your inquiry reaches us only when you send that email.
