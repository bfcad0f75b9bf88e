search:
  open: Suche
  label: Website durchsuchen
  close: Schließen
  found: 'Treffer: {count}'
  nothing: Nichts gefunden. Versuchen Sie ein anderes Wort.
  failed: Die Suche ließ sich nicht laden. Prüfen Sie Ihre Verbindung und versuchen Sie es noch einmal.
  contactWords: Telefonnummer, anrufen, E-Mail, Adresse, Anschrift, Öffnungszeiten, Angebot, Anfrage, Termin
  ignoredWords: >
    als am an auch auf aus bei bitte brauche brauchen das dem den der des die ein eine einem einen einer eines es für
    gibt habe haben ich ihr ihre im in ist kann können mein meine mich mir mit möchte möchten oder sie sind suche suchen
    um und uns unser unsere unseren viel vom von wann was welche wer wie wir wo zu zum zur
  types: { service: Leistung, case: Projekt, post: Artikel, page: Seite }
