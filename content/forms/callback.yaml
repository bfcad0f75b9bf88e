# yaml-language-server: $schema=../.schemas/form.json
title: { en: Ask for a call, de: Rückruf anfordern }
description: Asks the studio to call the visitor back # for agents
button: { en: Ask for a call, de: Rückruf anfordern }
thanks:
  en: We have your number, and will call you during our office hours.
  de: Wir haben Ihre Nummer und rufen Sie zu unseren Bürozeiten an.
retentionMonths: 3

fields:
  name: { type: text, label: Name, required: true }
  phone: { type: phone, label: { en: Phone, de: Telefon }, required: true }
  time:
    type: choice
    label: { en: When suits you?, de: Wann passt es Ihnen? }
    options:
      - { id: morning, label: { en: In the morning, de: Vormittags } }
      - { id: afternoon, label: { en: In the afternoon, de: Nachmittags } }
