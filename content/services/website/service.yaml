# yaml-language-server: $schema=../../.schemas/service.json
order: 3
price: { from: 9000, to: 16000 } # the base package in EUR net, without the features
weeks: { from: 6, to: 9 }
related: [seo, relaunch]
features:
  copywriting:
    price: { from: 2500, to: 5000 }
    weeks: { from: 1, to: 2 }
  second-language:
    price: { from: 1500, to: 3500 }
    weeks: { from: 1, to: 2 }
  careers:
    price: { from: 2000, to: 4500 }
    weeks: { from: 1, to: 2 }
  product-catalogue:
    price: { from: 4000, to: 9000 }
    weeks: { from: 2, to: 3 }
  crm-integration:
    price: { from: 1500, to: 3500 }
    weeks: { from: 1, to: 2 }
  care-plan:
    monthly: { from: 150, to: 400 }
