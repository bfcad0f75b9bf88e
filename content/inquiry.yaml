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
