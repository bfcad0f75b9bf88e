# yaml-language-server: $schema=../../.schemas/case.json
order: 2
services: [relaunch, website, seo]
example: true
