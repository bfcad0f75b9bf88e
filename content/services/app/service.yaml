# yaml-language-server: $schema=../../.schemas/service.json
order: 6
price: { from: 24000, to: 42000 } # the base package in EUR net, without the features
weeks: { from: 10, to: 16 }
related: [shopware, website]
features:
  offline-mode:
    price: { from: 6000, to: 12000 }
    weeks: { from: 2, to: 4 }
  system-integration:
    price: { from: 5000, to: 12000 }
    weeks: { from: 2, to: 4 }
  single-sign-on:
    price: { from: 2000, to: 4000 }
    weeks: { from: 1, to: 2 }
  barcode-scanning:
    price: { from: 2500, to: 5000 }
    weeks: { from: 1, to: 2 }
  app-stores:
    price: { from: 5000, to: 10000 }
    weeks: { from: 2, to: 4 }
  app-operations:
    monthly: { from: 600, to: 1500 }
