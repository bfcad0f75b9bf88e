# yaml-language-server: $schema=../.schemas/ui.json
# Wörter in {Klammern} füllt die Website aus.
locale: de-DE # Für Zahlen und Daten

units:
  monthly: '{amount} im Monat'
  week: '{count} Woche'
  weeks: '{count} Wochen'
  from: ab {amount}
  upTo: Bis {amount}
  over: Über {amount}

sections:
  services:
    slug: leistungen
    title: Leistungen
    headline: Was wir tun und was es kostet
    summary: Zu jeder Leistung finden Sie Umfang, Ablauf und Preisrahmen. So können Sie planen, bevor wir sprechen.
  cases:
    slug: projekte
    title: Projekte
    headline: Wie Projekte Gestalt annehmen
    summary: Die Ausgangslage, unsere Entscheidungen und die Gründe dafür.
  blog:
    slug: blog
    title: Blog
    headline: Notizen aus der Arbeit
    summary: Checklisten und Erklärungen für alle, die ein Projekt vor sich haben.
  thanks:
    slug: danke
    title: Vielen Dank
    headline: Ihre Anfrage ist angekommen
    summary: Ihre Anfrage liegt uns vor. Wir melden uns bei Ihnen.

layout:
  skip: Zum Inhalt springen
  home: Startseite
  menu: Menü
  mainNavigation: Hauptmenü
  footerNavigation: Mehr
  breadcrumbs: Sie sind hier
  languages: Sprachen
  darkTheme: Dunkles Design
  contact: Kontakt
  startProject: Projekt anfragen
  invitation: Erzählen Sie uns, was Sie vorhaben.
  invitationText: Vier kurze Schritte, auf Wunsch von Ihrem KI-Assistenten vorbereitet. Wir antworten {responseTime}.
  notFound: Diese Seite gibt es nicht
  notFoundText: Vielleicht ist die Adresse vertippt oder die Seite umgezogen.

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

headings:
  highlights: Auf einen Blick
  included: Das bekommen Sie
  steps: So läuft es ab
  features: Bausteine mit eigenem Preis
  questions: Fragen und Antworten
  related: Passt gut dazu
  servicesUsed: Beteiligte Leistungen

service:
  price: Grundpaket
  monthly: Laufend
  weeks: Dauer
  priceNote: Alle Preise zuzüglich Umsatzsteuer. Sie sind Richtwerte, kein Angebot.
  onRequest: Auf Anfrage
  ask: Angebot anfragen
  all: Alle Leistungen
  queryCost: Was kostet {service} bei {name}?
  queryProvider: Wer bietet {service} in {city} an?

cases:
  example: Beispiel
  exampleNote: Ein durchgespieltes Beispiel, kein echtes Kundenprojekt.
  all: Alle Projekte

blog:
  all: Alle Artikel
  tags: Themen
  tagSlug: thema
  tagTitle: Artikel zum Thema {tag}
  pageSlug: seite
  pageTitle: '{title}, Seite {number}'
  pagination: Seiten
  newer: Neuere Artikel
  older: Ältere Artikel
  feed: RSS-Feed

form:
  progress: Schritte
  counter: Schritt {current} von {total}
  steps:
    service: { name: Leistung, title: Wobei können wir helfen? }
    project: { name: Vorhaben, title: Worum geht es genau? }
    contact: { name: Kontaktdaten, title: Wie erreichen wir Sie? }
    review: { name: Prüfen, title: Prüfen und senden }
  optional: optional
  notSureHint: Beschreiben Sie Ihr Ziel, wir schlagen einen Weg vor.
  additionalHint: Was Sie hier ankreuzen, wird Teil der Anfrage.
  messageHint: Was soll am Ende anders sein als heute? Ein paar Sätze genügen.
  phoneHint: Nur, wenn Sie einen Anruf wünschen.
  continue: Weiter
  back: Zurück
  change: Ändern
  send: Anfrage senden
  consent: Ich habe die {privacyNotice} gelesen.
  privacyNotice: Datenschutzerklärung
  trap: Dieses Feld bitte leer lassen
  problems: Bitte prüfen Sie Ihre Angaben
  summary: Ihre Anfrage
  summaryEmpty: Hier sammeln sich Ihre Angaben.
  prefilled: Für Sie ausgefüllt
  undo: Letzte Änderung zurücknehmen
  download: Briefing herunterladen
  direct: Lieber schreiben oder anrufen?

board:
  title: Umfang abstecken
  intro: Sammeln Sie, was Sie brauchen, und ordnen Sie es nach Wichtigkeit. Die Schätzung rechnet mit.
  suggestions: Vorschläge zu Ihren Leistungen
  own: Eigenen Punkt ergänzen
  add: Hinzufügen
  empty: Noch leer
  edit: Bearbeiten
  name: Bezeichnung
  rename: Umbenennen
  moveTo: Verschieben nach
  up: Nach oben
  down: Nach unten
  remove: Entfernen

sent:
  reference: Ihre Vorgangsnummer
  next: So geht es weiter
  steps:
    - Wir lesen Ihre Anfrage und antworten {responseTime}.
    - In einem kurzen Gespräch klären wir die offenen Fragen.
    - Sie erhalten ein schriftliches Angebot mit festem Umfang und Preis.
  again: Weitere Anfrage beginnen
  failed: Wir können den Eingang Ihrer Anfrage nicht bestätigen
  failedText: Ihre Angaben sind noch da. Versuchen Sie es noch einmal oder schicken Sie sie an {email}.
  tooMany: Von Ihrem Anschluss kamen gerade zu viele Anfragen. Bitte warten Sie ein paar Minuten.
  draft: Senden Sie die Anfrage aus Ihrem E-Mail-Programm
  draftText: Noch ist nichts gesendet. Falls sich kein Entwurf geöffnet hat oder er abgeschnitten ist, kopieren Sie den Text und schicken Sie ihn an {email}.
  draftLabel: Text Ihrer Anfrage
  openDraft: Als E-Mail öffnen
  copy: Text kopieren

inquiry:
  title: Projektanfrage
  subject: Projektanfrage von {name}
  notSure: Noch offen
  fields:
    primaryService: Leistung
    additionalServices: Weitere Leistungen
    timeframe: Beginn
    budget: Budget
    message: Ihr Vorhaben
    currentWebsite: Bisherige Website
    scope: Umfang
    name: Name
    email: E-Mail
    company: Unternehmen
    phone: Telefon
    consent: Datenschutzerklärung
  priorities: { must: Muss sein, nice: Wäre schön, later: Später }
  missing:
    primaryService: Wählen Sie eine Leistung oder „Noch offen“.
    name: Geben Sie Ihren Namen ein.
    email: Geben Sie Ihre E-Mail-Adresse ein.
    consent: Bestätigen Sie, dass Sie die Datenschutzerklärung gelesen haben.
  problems:
    email: Geben Sie eine E-Mail-Adresse wie name@firma.example ein.
    tooLong: '{field}: Bitte höchstens {limit} Zeichen.'
    tooMany: '{field}: Bitte höchstens {limit} Punkte.'
    notAllowed: '{field}: „{value}“ steht nicht zur Auswahl.'
    duplicate: '{field}: „{value}“ steht schon auf der Liste.'
    unknown: '„{field}“ lässt sich nicht ausfüllen.'
    unreadable: '{field}: Diese Angabe ließ sich nicht lesen.'
  status:
    byAgent: Ihr Assistent hat die markierten Angaben ausgefüllt. Es wurde nichts gesendet. Prüfen Sie alles und senden Sie die Anfrage dann selbst.
    byLink: Ein Link hat die markierten Angaben ausgefüllt. Es wurde nichts gesendet. Prüfen Sie alles und senden Sie die Anfrage dann selbst.
    skipped: 'Diese Teile des Links wurden ausgelassen:'
    undone: Die letzte Änderung ist zurückgenommen. Es wurde nichts gesendet.
    sending: Wird gesendet …
    sentEarlier: Ihre Anfrage ist so angekommen, wie sie beim Senden war. Ihre Änderungen danach wurden nicht gesendet.
    copied: Kopiert
    placed: '{item}: {priority}, Position {position}.'
    removed: '{item} entfernt.'
  estimate:
    title: Schätzung
    sum: So setzt sie sich zusammen
    base: '{service}, Grundpaket'
    mustOnly: Ohne „Wäre schön“
    unpriced: 'Nicht enthalten, weil ohne Listenpreis: {items}'
    later: 'Für später vorgemerkt und nicht enthalten: {items}'
    above: Das liegt über Ihrem Budget.
    partlyAbove: Das obere Ende liegt über Ihrem Budget.
    noOffer: Ein Richtwert aus unseren Listenpreisen, zuzüglich Umsatzsteuer. Kein Angebot.

agents:
  support: Funktioniert das in diesem Browser?
  supported: Dieser Browser beherrscht WebMCP. Ein Assistent darin kann die Werkzeuge unten nutzen.
  unsupported: Dieser Browser hat kein WebMCP. Vorbereitete Links funktionieren trotzdem.
  browsers:
    - Chrome ab Version 149 bietet die Werkzeuge an, sobald WebMCP unter chrome://flags/#enable-webmcp-testing eingeschaltet ist.
    - Nimmt eine Website am Origin Trial von Chrome teil, ist der Schalter nicht nötig.
    - In jedem anderen Browser kann ein Assistent einen Link schreiben, der das Formular ausfüllt.
  tools: Die Werkzeuge
  everyPage: Jede Seite
  contactPage: Kontaktseite
  readOnly: Liest nur
  parameters: Parameter
  example: Ein Beispiel von Anfang bis Ende
  exampleText: Diese Aufrufe liefen beim Erstellen der Seite gegen die echten Werkzeuge.
  exampleEnd: Hier hört der Assistent auf. Sie lesen die Anfrage, setzen das Häkchen und senden.
  input: Eingabe
  result: Ergebnis
  console: Selbst ausprobieren
  consoleText: Führen Sie die lesenden Werkzeuge aus oder bauen Sie einen vorbereiteten Link. Beides geht in jedem Browser.
  tool: Werkzeug
  run: Ausführen
  linkBuilder: Vorbereiteten Link bauen
  files: Für Crawler und Assistenten

discovery:
  intro: '{name} sitzt in {city} und beantwortet Anfragen {responseTime}. Jede Seite ist unten als Markdown verlinkt.'
  pages: Seiten
  hours: Erreichbar
  address: Anschrift

legal:
  provider: Anbieter
  representative: Vertreten durch
  register: Registereintrag
  vatId: Umsatzsteuer-Identifikationsnummer
  responsible: Redaktionell verantwortlich nach § 18 Abs. 2 MStV
  law: Angaben nach § 5 DDG
  unnamedHost: ein Hosting-Anbieter
  delivery:
    receiver: Wenn Sie das Formular senden, speichert unser eigener Server Ihre Anfrage und leitet sie gegebenenfalls an unser Postfach weiter. Zum Schutz vor Missbrauch hält er Ihre IP-Adresse kurze Zeit im Arbeitsspeicher; mit der Anfrage wird sie nicht gespeichert.
    netlify: Wenn Sie das Formular senden, erhält Netlify, Inc. (USA) Ihre Anfrage und Ihre IP-Adresse, speichert beides in unserem Auftrag und leitet die Anfrage an uns weiter. Dabei werden Daten in die USA übermittelt.
    formspree: Wenn Sie das Formular senden, erhält Formspree, Inc. (USA) Ihre Anfrage und Ihre IP-Adresse, speichert beides in unserem Auftrag und leitet die Anfrage an uns weiter. Dabei werden Daten in die USA übermittelt.
    web3forms: Wenn Sie das Formular senden, erhält der Dienst Web3Forms in unserem Auftrag Ihre Anfrage und Ihre IP-Adresse und leitet die Anfrage an uns weiter. Dabei können Daten in Länder außerhalb der EU übermittelt werden.
    email: Das Formular selbst überträgt nichts. Es öffnet einen Entwurf in Ihrem E-Mail-Programm, und Ihre Anfrage erreicht uns erst, wenn Sie diese E-Mail senden.
