# yaml-language-server: $schema=.schemas/site.json
name: Studio Vorlage
url: https://vorlage.example
languages: [en, de] # The first is served at /
currency: EUR
prices: net # or gross, if your customers are consumers

contact:
  email: hello@vorlage.example
  phone: +49 541 000000
  address:
    street: Musterstraße 1
    postalCode: '49074'
    city: Osnabrück
    country: DE
  hours:
    en: Monday to Friday, 9:00 to 17:00
    de: Montag bis Freitag, 9 bis 17 Uhr
  responseTime:
    en: within one working day
    de: innerhalb eines Werktags

# For the imprint and the privacy notice
legal:
  name: Studio Vorlage GmbH # With the legal form
  # representative: Owner or managing director
  # register: Register court and number, if you have one
  # vatId: VAT id, if you have one
  # responsible: Name and address of the person responsible for the blog
  # host: Your hosting company and its address
  retentionMonths: 6

brand:
  look: editorial # or gallery, or classic
  accent: '#e8431a'
  logo: logo.svg

# services, cases, blog, or a folder in pages/. The contact button is always there.
navigation:
  header: [services, cases, blog, about]
  footer: [agents, imprint, privacy]

# receiver, netlify, formspree (with formId), web3forms (with accessKey) or email
delivery:
  type: receiver

# Addresses of your old site, and where they lead now
# redirects:
#   /kontakt.html: pages/contact

# Turns WebMCP on for visitors with stock Chrome
# originTrialToken: ...
