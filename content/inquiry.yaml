# yaml-language-server: $schema=.schemas/inquiry.json
# Questions to leave out: additionalServices, timeframe, budget, currentWebsite, company, phone
omit: []

timeframes:
  - id: asap
    label: { en: As soon as possible, de: So bald wie möglich }
  - id: in-1-3-months
    label: { en: In 1 to 3 months, de: In 1 bis 3 Monaten }
  - id: in-3-6-months
    label: { en: In 3 to 6 months, de: In 3 bis 6 Monaten }
  - id: flexible
    label: { en: Flexible, de: Zeitlich flexibel }

# Labels are made from the figures and the currency
budgets:
  - { id: under-10k, to: 10000 }
  - { id: 10k-25k, from: 10000, to: 25000 }
  - { id: 25k-50k, from: 25000, to: 50000 }
  - { id: 50k-100k, from: 50000, to: 100000 }
  - { id: over-100k, from: 100000 }
  - { id: not-sure }

# Your own questions. The key is the name in tools, links and exports.
fields:
  productCount:
    type: number
    label: { en: How many products?, de: Wie viele Produkte? }
    hint: { en: A rough number is enough., de: Eine grobe Zahl genügt. }
    description: Number of products in the shop
    services: [shopware, shopify]
    min: 1
    whole: true
  siteSize:
    type: choice
    label: { en: How large is the site?, de: Wie groß ist die Website? }
    description: Number of pages that the audit has to cover
    services: [seo]
    options:
      - { id: small, label: { en: Up to 500 pages, de: Bis 500 Seiten } }
      - { id: medium, label: { en: 'Up to 5,000 pages', de: Bis 5.000 Seiten }, price: { from: 1000, to: 2000 } }
      - { id: large, label: { en: More, de: Mehr }, price: { from: 2500, to: 5000 } }
  launchDate:
    type: date
    label: { en: Fixed launch date, de: Fester Starttermin }
    hint: { en: 'Only if there is one, such as a trade fair.', de: 'Nur, wenn es einen gibt, etwa eine Messe.' }
    description: The day by which it has to be live
    services: [shopware, shopify, website, relaunch, app]
