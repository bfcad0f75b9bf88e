# yaml-language-server: $schema=../../.schemas/case.json
order: 1
services: [shopware, app]
example: true
