search:
  open: Suche
  label: Website durchsuchen
  close: Schließen
  found: 'Treffer: {count}'
  more: Weitere Treffer zeigen
  nothing: Nichts gefunden. Versuchen Sie ein anderes Wort.
  failed: Die Suche ließ sich nicht laden. Prüfen Sie Ihre Verbindung und versuchen Sie es noch einmal.
  ignoredWords: >
    beim bitte brauche brauchen gibt habt könnt lassen macht möchte möchten seid suche suchen unsere unserem unseren
    unserer wann warum wem wen wer
  words:
    home: Startseite, Start, Home, Hauptseite
    services: Leistungen, Dienstleistungen, Services, Angebote, Lösungen, Pakete, Kompetenzen, was wir machen, was macht ihr, was bieten Sie, was bietet ihr
    prices: Preise, Kosten, kostet, teuer, Preisliste, Stundensatz, Tagessatz, Honorar, Tarife, Budget, wie viel
    cases: >
      Referenzen, Projekte, Portfolio, Arbeiten, Beispiele, Fallstudien, Cases, Case Studies, Kunden, Kundenstimmen,
      Erfolgsgeschichten
    blog: Blog, News, Neuigkeiten, Aktuelles, Artikel, Beiträge, Ratgeber, Magazin, Wissen, Tipps
    about: >
      über uns, über euch, Team, Mitarbeiter, Mitarbeitende, Gründer, Inhaber, wer wir sind, wer seid ihr, wer sind Sie,
      die Agentur, das Unternehmen, Geschichte, Philosophie, Werte
    contact: >
      Kontakt, kontaktieren, erreichen, Ansprechpartner, Telefon, Telefonnummer, anrufen, Rückruf, E-Mail, Mail, Adresse,
      Anschrift, Anfahrt, Standort, Büro, Öffnungszeiten, Anfrage, Angebot anfordern, Angebot einholen, Kostenvoranschlag,
      Termin, Erstgespräch, Beratung
    privacy: Datenschutz, Datenschutzerklärung, Datenschutzhinweise, DSGVO, Privatsphäre, meine Daten, personenbezogene Daten, Cookies
    imprint: Impressum, Rechtliches, Anbieter, Betreiber, Geschäftsführer, Handelsregister, Umsatzsteuer-ID, USt-ID, Steuernummer
    agents: KI, AI, Agenten, KI-Assistent, künstliche Intelligenz, Chatbot, ChatGPT, Claude, Gemini, Copilot, LLM, MCP, WebMCP, llms.txt
  types: { service: Leistung, case: Projekt, post: Artikel, page: Seite }
