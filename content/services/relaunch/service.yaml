# yaml-language-server: $schema=../../.schemas/service.json
order: 4
price: { from: 14000, to: 24000 } # the base package in EUR net, without the features
weeks: { from: 8, to: 14 }
related: [seo, website]
features:
  content-migration:
    price: { from: 3000, to: 7000 }
    weeks: { from: 1, to: 3 }
  brand-refresh:
    price: { from: 3500, to: 8000 }
    weeks: { from: 2, to: 3 }
  usability-tests:
    price: { from: 2500, to: 4500 }
    weeks: { from: 1, to: 2 }
  accessibility-audit:
    price: { from: 2000, to: 4500 }
    weeks: { from: 1, to: 2 }
  domain-merge:
    price: { from: 2000, to: 5000 }
    weeks: { from: 1, to: 2 }
  relaunch-monitoring:
    monthly: { from: 300, to: 600 }
