# yaml-language-server: $schema=../../.schemas/service.json
order: 5
price: { from: 3500, to: 6500 } # the base package in EUR net, without the features
weeks: { from: 3, to: 5 }
related: [website, relaunch]
features:
  technical-fixes:
    price: { from: 2000, to: 6000 }
    weeks: { from: 1, to: 3 }
  content-plan:
    price: { from: 1800, to: 3500 }
    weeks: { from: 1, to: 2 }
  local-search:
    price: { from: 900, to: 2500 }
    weeks: { from: 1, to: 2 }
  structured-data:
    price: { from: 1200, to: 2800 }
    weeks: { from: 1, to: 2 }
  agent-readiness:
    price: { from: 2500, to: 6000 }
    weeks: { from: 1, to: 3 }
  ongoing-seo:
    monthly: { from: 900, to: 2200 }
