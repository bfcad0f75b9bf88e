# yaml-language-server: $schema=../../.schemas/service.json
order: 2
price: { from: 8000, to: 14000 } # the base package in EUR net, without the features
weeks: { from: 4, to: 7 }
related: [seo, shopware]
features:
  custom-theme:
    price: { from: 6000, to: 12000 }
    weeks: { from: 2, to: 4 }
  shop-migration:
    price: { from: 2500, to: 6000 }
    weeks: { from: 1, to: 2 }
  selling-abroad:
    price: { from: 2000, to: 4500 }
    weeks: { from: 1, to: 2 }
  subscriptions:
    price: { from: 1500, to: 3500 }
    weeks: { from: 1, to: 2 }
  stock-sync:
    price: { from: 2500, to: 6000 }
    weeks: { from: 1, to: 3 }
  shopify-support:
    monthly: { from: 250, to: 600 }
