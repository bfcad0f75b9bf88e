# The editor's words. ui/setup.ts says what each part is for.
ui:
  needsScript: The editor needs JavaScript.
  menu: Content
  services: Services
  cases: Cases
  posts: Posts
  pages: Pages
  forms: Forms
  sections: Shared sections
  settings: Settings
  history: History
  site.yaml: Contact, menus and brand
  inquiry.yaml: The inquiry form
  new-services: Title of a new service
  new-cases: Title of a new case
  new-posts: Title of a new post
  new-pages: Title of a new page
  new-forms: Title of a new form
  new-sections: Title of a new section
  search: Search
  empty: There is nothing here.
  changed: Not published
  hidden: Hidden
  lacks: '{language} is missing'
  moved: “{name}” has been moved.
  add: Add
  addTo: Add to {name}
  nameOfNew: '{name}: name of a new one'
  remove: Remove {name}
  moveUp: Move {name} up
  moveDown: Move {name} down
  more: More
  type: Kind
  from: from
  to: to
  usual: As usual ({value})
  notSet: Not set
  pick: 'Pick a colour: {name}'
  as-text: Use the simple form
  as-list: Make it a list
  as-group: Show more options
  perLanguage: Give it for each language
  forAdmins: Only an admin can change this.
  facts: In all languages
  languages: Languages
  missing: missing
  noTranslation: There is no text in {language} yet.
  translate: Start from a copy
  body: Text
  formats: Format {name}
  bold: Bold
  italic: Italic
  link: Link
  heading: Heading (H2)
  subheading: Subheading (H3)
  bullets: List
  numbers: Numbered list
  quotation: Quotation
  insertPicture: Insert a picture
  linkQuestion: Where does the link lead? Write a full address, or one of your pages like services/seo.
  altQuestion: What does the picture show?
  uploading: Uploading …
  removePicture: Remove the picture
  preview: Preview
  previewNotice: This is a preview. It is not published, and its forms send nothing.
  noPreviewMistakes: There is no preview while the content has mistakes.
  noPreviewPage: No page shows this. It may be hidden, dated in the future, or missing in this language.
  toReview: To your changes
  hide: Hide
  show: Show again
  hid: It will be hidden once you publish.
  shown: It will be shown once you publish.
  copy: Copy
  titleOfCopy: Title of the copy
  makeCopy: Make the copy
  copied: This is the copy. Change its title and text in each language.
  delete: Delete
  linkedFrom: 'These link to it, and will need a change too:'
  notLinked: Nothing links to it.
  gone: It is deleted.
  neverPublished: It has never been published, so it cannot be brought back.
  reallyDelete: Yes, delete it
  cancel: Cancel
  deleted: It will be deleted once you publish.
  mistakes: 'To mend before publishing: {count}'
  saving: Saving …
  saved: 'Saved. Not yet published: {count}'
  allPublished: No unpublished changes.
  signIn: Sign in again
  publish: Publish
  review: What will change
  nothingChanged: You have no unpublished changes.
  mendFirst: 'Mend these first:'
  file-new: new
  file-deleted: deleted
  before: 'Before:'
  after: 'After:'
  byAgent: By your assistant
  agentPrepared: Your assistant has prepared changes. Nothing is published.
  undo: Undo
  undoAgent: Undo all by the assistant
  undone: Undone.
  discard: Discard these changes
  discardQuestion: Discard all your unpublished changes to “{name}”?
  restore: Do not delete
  clash: Somebody else has changed this meanwhile. Their version is struck out, and yours is underlined.
  keepMine: Keep mine
  keepTheirs: Keep theirs
  step-waiting: Waiting for its turn …
  step-pulling: Fetching what others have changed …
  step-building: Building the site. You can leave this page.
  step-pushing: Passing it on to the host …
  step-live: Published. The site is live.
  step-failed: Nothing was published, and your changes are still here.
  toSite: To the site
  pushFailed: The last publication has not reached the git remote, so a site that is built from there is not up to date. It is tried again every minute. {cause}
  tryNow: Try now
  noHistory: Nothing has been published here yet.
  takeBack: Take back
  takenBack: This takes it back, once you publish.
  older: Older
  theLink: The link to “{name}”
  thePicture: The picture “{name}”
  sameText: Text not translated
  tookBack: Taken back

refusals:
  offline: The server cannot be reached. Your changes wait in this browser.
  signedOut: You are signed out. Your changes wait in this browser.
  stopped: The editor was interrupted. Try again.
  failed: 'That did not work: {cause}'
  noFile: “{file}” is not there, or is nothing that the editor works on.
  noField: “{field}” names no field or item.
  noBody: '{file} has only fields, and no body.'
  noTitle: Give it a title.
  unreadable: '{file} cannot be read. Ask whoever looks after the website to mend it.'
  onlyAdmins: Only an admin can change “{field}”.
  tooLong: '{file} would be larger than {limit} kB. Shorten it.'
  tooLarge: That is larger than {limit} MB.
  isSvg: “{name}” is an SVG or another text file, which can hold code. Save it as PNG or JPEG.
  isHeic: “{name}” is in Apple's format HEIC, which cannot be read here. Export it as JPEG.
  noPicture: “{name}” is no picture, or is damaged. Use JPEG, PNG, WebP, AVIF or GIF.
  tooManyPixels: “{name}” has more than {limit} megapixels. Make it smaller.
  nothing: There is nothing to publish.
  otherTab: You have changed the same field in another tab, so this is not saved. Copy what you need, and load the page anew.
  publishFirst: You have unpublished changes to “{name}”. Publish or discard them first.
  notAsShown: Your changes are no longer as they were shown. Check them again.
  clash: Somebody else has changed the same thing. Choose below which version stays.
  mistakes: The content has mistakes.
  buildFailed: 'The site could not be built: {cause}'
  changedMeanwhile: A file changed while the site was being built. Check your changes, and publish again.
  uncommitted: A developer has uncommitted work at the same place in {file}. Ask them to commit it.
  developerAtWork: The git repository is amid a merge or a rebase, or on no branch. Ask whoever looks after the website.
  noGit: The server needs the program git. Ask whoever looks after the website to install it.
  git: 'Git has refused: {cause}'
  cannotPull: "What the git remote has cannot be merged with this server's. Ask whoever looks after the website: {cause}"

fields:
  name: Name
  title: Title
  summary:
    - Summary
    - One sentence.
  slug:
    - Address
    - Its last part. The old address keeps working.
  draft: Hidden in this language
  headline:
    - Large heading
    - If it is blank, the title is shown.
  image:
    - Picture
    - Choose a photo, or drop it here. At most 25 MB.
  picture:
    - Picture
    - Choose a photo, or drop it here. At most 25 MB.
  pictureAlt:
    - What the picture shows
    - For people who cannot see it.
  alt:
    - What the picture shows
    - For people who cannot see it.
  caption: Caption
  focus:
    - Focal point
    - Tap what must stay in view, or use the arrow keys.
  seoTitle: Title for search engines
  noindex: Keep it out of search engines
  keywords:
    - Search words
    - Further words by which the site's search finds it.
  updated: Last changed
  cta: Closing call to action
  highlights: Highlights
  steps: Steps
  questions: Questions and answers
  question: Question
  answer: Answer
  sections:
    - Sections
    - Once there is one, this list replaces the page's usual parts, such as its list of services.
  queries:
    - What people ask an assistant
    - Two to five questions that should find this service.
  tags: Topics
  date:
    - Date
    - A post with a future date waits for a publication on or after that day.
  video.date:
    - Date of the video
    - Search engines need it.
  author: Author
  client: Client
  year: Year
  example: Mark it as a made-up example
  order: Place in the list
  price:
    - Price
    - Like 3,500 or 37.50. For one figure, leave “to” blank.
  monthly: Cost each month
  weeks: Weeks
  related: Goes well with
  features:
    - Extras
    - Their prices hold in all languages, and their names are in each.
  services: Services
  intro: Introduction
  ground: Background
  id:
    - Short name
    - For links and exports.
  text: Text
  label: Label
  link:
    - Link
    - One of your pages, or a full address.
  embed.link:
    - Address of the widget
    - Or paste its whole iframe.
  video.link:
    - Address of the video
    - On YouTube or Vimeo.
  map.link:
    - Address of the map
    - The src in the map service's code for embedding.
  items: Entries
  buttons: Buttons
  layout: Layout
  limit: At most this many
  height: Height in pixels
  origins: Further sites that it loads from
  script:
    - Script
    - Its address, or the provider's code.
  provider:
    - Provider
    - For the privacy notice.
  value: Figure
  form:
    - Form
    - Its short name.
  section:
    - Shared section
    - Its short name.
  field: Question with the packages
  by: Who said it
  role: Role
  side: Side of the picture
  omit: Questions to leave out
  timeframes: Answers to “When to start”
  budgets: Budget bands
  from: From
  to: Up to
  fields: Questions
  hint: Hint
  description:
    - Description for AI agents
    - In English.
  required: Must be answered
  step: Step of the form
  deadline: Hold it against the estimated weeks
  min: At least
  max: At most
  whole: Whole numbers only
  perUnit: Price per unit
  monthlyPerUnit: Cost per unit each month
  tiers: Prices for larger quantities
  unit:
    - Unit
    - In the singular.
  minPrice: Lowest price
  minMonthly: Lowest cost each month
  accept: Kinds of file
  options: Answers to choose from
  button: Text of the button
  thanks: Thank-you text
  recipients: Recipients
  privacy: Purpose, for the privacy notice
  retentionMonths: Months until deletion
  url: Public address
  receiver.url:
    - Address of the receiver
    - Only if it runs elsewhere.
  languages:
    - Languages
    - As codes, such as en. The first is the main one.
  currency: Currency
  prices: Prices are
  contact: Contact
  email: Email address
  phone: Phone number
  header.phone:
    - Phone number
    - Write true for the one under Contact.
  address: Address
  street: Street
  postalCode: Postcode
  city: City
  country:
    - Country
    - As two letters.
  hours: Opening hours
  responseTime:
    - How soon you answer
    - As the end of a sentence.
  legal: Legal details
  legal.name:
    - Registered name
    - With the legal form.
  representative: Represented by
  register: Register entry
  vatId: VAT id
  responsible: Responsible for the blog
  host: Host
  safeguard: Safeguard outside the EU
  brand: Brand
  look: Look
  accent: Accent colour
  second: Second colour
  background: Background colour
  theme: Only this theme
  radius: Rounding of corners, in pixels
  fonts: Fonts
  headings: For headings
  logo: Logo
  logoDark: Logo on dark
  navigation: Menus
  header: Header
  footer: Footer
  sticky: Keep it in view
  social: Profiles elsewhere
  analytics: Visitor statistics
  connect: Further addresses that it reports to
  otherOrigins: Sites that your own code loads from
  scripts: Scripts
  styles: Styles
  pictures: Pictures
  media: Sound and video
  frames: Frames
  requests: Requests
  delivery: How inquiries reach you
  formId: Form id
  accessKey: Access key
  bookingUrl:
    - Booking calendar
    - The form's confirmation links to it.
  redirects:
    - Redirects
    - Each old address, with where it leads now.
  originTrialToken: Origin trial token
  aiTraining: AI models may train on the site
  preview: Keep the whole site out of search engines

options:
  'true': 'Yes'
  'false': 'No'
  net: Without VAT
  gross: With VAT
  editorial: Editorial
  gallery: Gallery
  classic: Classic
  light: Light
  dark: Dark
  soft: Soft
  accent: Accent colour
  second: Second colour
  services: Services
  cases: Cases
  posts: Posts
  receiver: Our own inbox
  server: Own server
  cloudflare: Cloudflare
  netlify: Netlify
  formspree: Formspree
  web3forms: Web3Forms
  email: Email
  additionalServices: Further services
  timeframe: When to start
  budget: Budget
  currentWebsite: Current website
  company: Company
  phone: Phone
  text: Text
  longtext: Long text
  yes-no: Yes or no
  date: Date
  number: Number
  files: Files
  choice: One choice
  choices: Several choices
  service: Service
  project: Project
  contact: Contact
  documents: Documents
  pictures: Pictures
  pdf: PDF
  body: The page's text
  cta: Call to action
  embed: Another site's widget
  features: Extras
  figures: Figures
  form: Form
  hero: Opening
  highlights: Highlights
  logos: Logos
  map: Map
  next-case: Next case
  packages: Packages
  questions: Questions and answers
  quotes: Quotations
  steps: Steps
  team: Team
  video: Video
  shared: Shared section
  rows: In rows
  full: Full width
  tiles: Tiles
  split: Picture beside the text
  list: List
  cards: Cards
  left: Left
  right: Right
