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
    description: Products to sell
    services: [shopware, shopify]
    min: 1
    whole: true
  training:
    type: choice
    label: { en: Training for your team, de: Schulung für Ihr Team }
    description: Extra training
    services: [website, relaunch]
    options:
      - { id: half-day, label: { en: Half a day, de: Ein halber Tag }, price: 700 }
      - { id: day, label: { en: One day, de: Ein Tag }, price: 1200 }
      - { id: quarter, label: { en: Three months, de: Drei Monate }, price: 3200 }
  launchDate:
    type: date
    label: { en: Fixed launch date, de: Fester Termin für den Livegang }
    hint: { en: 'Only if there is one, such as a trade fair.', de: 'Nur, wenn es einen gibt, etwa eine Messe.' }
    deadline: true # says so if the estimate's weeks cannot meet it
    description: Go-live deadline
    services: [shopware, shopify, website, relaunch, app]
  pictures:
    type: number
    label: { en: Photos, de: Fotos }
    hint: { en: 'How many, if we are to take them.', de: 'Wie viele, falls wir sie aufnehmen sollen.' }
    description: Photos to take
    services: [shopware, shopify, website, relaunch, app]
    whole: true
    unit: { en: picture, de: Bild }
    perUnit: 35
    tiers: [{ from: 50, perUnit: 28 }] # from 50 on, every picture costs 28
  briefing:
    type: files
    label: { en: Your briefing, de: Ihr Briefing }
