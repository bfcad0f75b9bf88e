# yaml-language-server: $schema=../../.schemas/case.json
order: 3
services: [shopify, seo]
example: true
