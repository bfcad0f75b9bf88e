# The editor's words. ui/setup.ts says what each part is for.
ui:
  needsScript: Der Editor braucht JavaScript.
  menu: Inhalte
  services: Leistungen
  cases: Projekte
  posts: Artikel
  pages: Seiten
  forms: Formulare
  sections: Geteilte Abschnitte
  settings: Einstellungen
  history: Verlauf
  site.yaml: Kontakt, Menüs und Marke
  inquiry.yaml: Das Anfrageformular
  new-services: Titel einer neuen Leistung
  new-cases: Titel eines neuen Projekts
  new-posts: Titel eines neuen Artikels
  new-pages: Titel einer neuen Seite
  new-forms: Titel eines neuen Formulars
  new-sections: Titel eines neuen Abschnitts
  search: Suchen
  empty: Hier gibt es nichts.
  changed: Nicht veröffentlicht
  hidden: Ausgeblendet
  lacks: '{language} fehlt'
  moved: „{name}“ wurde verschoben.
  add: Hinzufügen
  addTo: Hinzufügen zu {name}
  nameOfNew: '{name}: Name eines neuen Eintrags'
  remove: '{name} entfernen'
  moveUp: '{name} nach oben'
  moveDown: '{name} nach unten'
  more: Mehr
  type: Art
  from: von
  to: bis
  usual: Wie üblich ({value})
  notSet: Nicht festgelegt
  pick: 'Farbe wählen: {name}'
  as-text: Einfache Form verwenden
  as-list: Als Liste angeben
  as-group: Mehr Optionen zeigen
  perLanguage: Je Sprache angeben
  forAdmins: Das kann nur ein Admin ändern.
  facts: In allen Sprachen
  languages: Sprachen
  missing: fehlt
  noTranslation: Auf {language} gibt es noch keinen Text.
  translate: Mit einer Kopie beginnen
  body: Text
  formats: '{name} formatieren'
  bold: Fett
  italic: Kursiv
  link: Link
  heading: Überschrift (H2)
  subheading: Unterüberschrift (H3)
  bullets: Liste
  numbers: Nummerierte Liste
  quotation: Zitat
  insertPicture: Bild einfügen
  linkQuestion: Wohin führt der Link? Schreiben Sie eine vollständige Adresse oder eine Ihrer Seiten wie services/seo.
  altQuestion: Was zeigt das Bild?
  uploading: Wird hochgeladen …
  removePicture: Bild entfernen
  preview: Vorschau
  previewNotice: Das ist eine Vorschau. Sie ist nicht veröffentlicht, und ihre Formulare senden nichts.
  noPreviewMistakes: Solange die Inhalte Fehler haben, gibt es keine Vorschau.
  noPreviewPage: Keine Seite zeigt das. Es ist vielleicht ausgeblendet, vordatiert oder fehlt in dieser Sprache.
  toReview: Zu Ihren Änderungen
  hide: Ausblenden
  show: Wieder einblenden
  hid: Es wird ausgeblendet, sobald Sie veröffentlichen.
  shown: Es wird eingeblendet, sobald Sie veröffentlichen.
  copy: Kopieren
  titleOfCopy: Titel der Kopie
  makeCopy: Kopie anlegen
  copied: Das ist die Kopie. Ändern Sie Titel und Text in jeder Sprache.
  delete: Löschen
  linkedFrom: 'Diese Inhalte verweisen darauf und müssen dann auch geändert werden:'
  notLinked: Nichts verweist darauf.
  gone: Es ist gelöscht.
  neverPublished: Es wurde nie veröffentlicht und lässt sich deshalb nicht zurückholen.
  reallyDelete: Ja, löschen
  cancel: Abbrechen
  deleted: Es wird gelöscht, sobald Sie veröffentlichen.
  mistakes: 'Vor dem Veröffentlichen zu korrigieren: {count}'
  saving: Wird gespeichert …
  saved: 'Gespeichert. Noch nicht veröffentlicht: {count}'
  allPublished: Keine unveröffentlichten Änderungen.
  signIn: Neu anmelden
  publish: Veröffentlichen
  review: Das wird sich ändern
  nothingChanged: Sie haben keine unveröffentlichten Änderungen.
  mendFirst: 'Korrigieren Sie zuerst:'
  file-new: neu
  file-deleted: gelöscht
  before: 'Vorher:'
  after: 'Nachher:'
  byAgent: Von Ihrem Assistenten
  agentPrepared: Ihr Assistent hat Änderungen vorbereitet. Nichts ist veröffentlicht.
  undo: Rückgängig
  undoAgent: Alles vom Assistenten rückgängig machen
  undone: Rückgängig gemacht.
  discard: Diese Änderungen verwerfen
  discardQuestion: Alle Ihre unveröffentlichten Änderungen an „{name}“ verwerfen?
  restore: Doch nicht löschen
  clash: Jemand anderes hat das inzwischen geändert. Die andere Fassung ist durchgestrichen, Ihre unterstrichen.
  keepMine: Meine behalten
  keepTheirs: Die andere behalten
  step-waiting: Wartet, bis es an der Reihe ist …
  step-pulling: Änderungen anderer werden geholt …
  step-building: Die Website wird gebaut. Sie können diese Seite verlassen.
  step-pushing: Wird an den Hoster weitergegeben …
  step-live: Veröffentlicht. Die Website ist aktuell.
  step-failed: Es wurde nichts veröffentlicht, und Ihre Änderungen sind noch da.
  toSite: Zur Website
  pushFailed: Die letzte Veröffentlichung hat das Git-Remote nicht erreicht. Eine Website, die von dort gebaut wird, ist deshalb nicht aktuell. Es wird jede Minute erneut versucht. {cause}
  tryNow: Jetzt versuchen
  noHistory: Hier wurde noch nichts veröffentlicht.
  takeBack: Zurücknehmen
  takenBack: Das nimmt es zurück, sobald Sie veröffentlichen.
  older: Ältere
  theLink: Der Link zu „{name}“
  thePicture: Das Bild „{name}“
  sameText: Text nicht übersetzt
  tookBack: Zurückgenommen

refusals:
  offline: Der Server ist nicht erreichbar. Ihre Änderungen warten in diesem Browser.
  signedOut: Sie sind abgemeldet. Ihre Änderungen warten in diesem Browser.
  stopped: Der Editor wurde unterbrochen. Versuchen Sie es noch einmal.
  failed: 'Das hat nicht geklappt: {cause}'
  noFile: „{file}“ gibt es nicht, oder der Editor bearbeitet es nicht.
  noField: „{field}“ bezeichnet kein Feld und keinen Eintrag.
  noBody: '{file} hat nur Felder und keinen Text.'
  noTitle: Geben Sie einen Titel an.
  unreadable: '{file} lässt sich nicht lesen. Bitten Sie die Person, die die Website betreut, um Hilfe.'
  onlyAdmins: „{field}“ kann nur ein Admin ändern.
  tooLong: '{file} würde größer als {limit} kB. Kürzen Sie den Inhalt.'
  tooLarge: Das ist größer als {limit} MB.
  isSvg: „{name}“ ist eine SVG- oder andere Textdatei, die Code enthalten kann. Speichern Sie sie als PNG oder JPEG.
  isHeic: „{name}“ hat Apples Format HEIC, das sich hier nicht lesen lässt. Exportieren Sie es als JPEG.
  noPicture: „{name}“ ist kein Bild oder beschädigt. Verwenden Sie JPEG, PNG, WebP, AVIF oder GIF.
  tooManyPixels: „{name}“ hat mehr als {limit} Megapixel. Verkleinern Sie es.
  nothing: Es gibt nichts zu veröffentlichen.
  otherTab: Sie haben dasselbe Feld in einem anderen Tab geändert, deshalb ist das nicht gespeichert. Kopieren Sie, was Sie brauchen, und laden Sie die Seite neu.
  publishFirst: Sie haben unveröffentlichte Änderungen an „{name}“. Veröffentlichen oder verwerfen Sie diese zuerst.
  notAsShown: Ihre Änderungen sind nicht mehr so, wie sie angezeigt wurden. Prüfen Sie sie noch einmal.
  clash: Jemand anderes hat dasselbe geändert. Wählen Sie unten, welche Fassung bleibt.
  mistakes: Die Inhalte haben Fehler.
  buildFailed: 'Die Website ließ sich nicht bauen: {cause}'
  changedMeanwhile: Eine Datei hat sich während des Bauens geändert. Prüfen Sie Ihre Änderungen und veröffentlichen Sie noch einmal.
  uncommitted: In {file} gibt es an derselben Stelle Arbeit aus der Entwicklung ohne Commit. Bitten Sie darum, sie zu committen.
  developerAtWork: Das Git-Repository steckt in einem Merge oder Rebase oder ist auf keinem Branch. Fragen Sie die Person, die die Website betreut.
  noGit: Auf dem Server fehlt das Programm git. Bitten Sie die Person, die die Website betreut, es zu installieren.
  git: 'Git hat abgelehnt: {cause}'
  cannotPull: 'Der Stand des Git-Remotes lässt sich nicht mit dem dieses Servers zusammenführen. Fragen Sie die Person, die die Website betreut: {cause}'

fields:
  name: Name
  title: Titel
  summary:
    - Kurzbeschreibung
    - Ein Satz.
  slug:
    - Adresse
    - Ihr letzter Teil. Die alte Adresse funktioniert weiter.
  draft: In dieser Sprache ausgeblendet
  headline:
    - Große Überschrift
    - Bleibt sie leer, steht dort der Titel.
  image:
    - Bild
    - Wählen Sie ein Foto oder legen Sie es hier ab. Höchstens 25 MB.
  picture:
    - Bild
    - Wählen Sie ein Foto oder legen Sie es hier ab. Höchstens 25 MB.
  pictureAlt:
    - Was das Bild zeigt
    - Für Menschen, die es nicht sehen können.
  alt:
    - Was das Bild zeigt
    - Für Menschen, die es nicht sehen können.
  caption: Bildunterschrift
  focus:
    - Bildmittelpunkt
    - Tippen Sie auf das, was sichtbar bleiben muss, oder nutzen Sie die Pfeiltasten.
  seoTitle: Titel für Suchmaschinen
  noindex: Aus Suchmaschinen heraushalten
  keywords:
    - Suchbegriffe
    - Weitere Wörter, unter denen die Suche der Website es findet.
  updated: Zuletzt geändert
  cta: Aufruf am Seitenende
  highlights: Kernpunkte
  steps: Schritte
  questions: Fragen und Antworten
  question: Frage
  answer: Antwort
  sections:
    - Abschnitte
    - Sobald es einen gibt, ersetzt diese Liste die üblichen Teile der Seite, etwa ihre Liste der Leistungen.
  queries:
    - Was man einen Assistenten fragt
    - Zwei bis fünf Fragen, die zu dieser Leistung führen sollen.
  tags: Themen
  date:
    - Datum
    - Ein vordatierter Artikel wartet auf eine Veröffentlichung an oder nach diesem Tag.
  video.date:
    - Datum des Videos
    - Suchmaschinen brauchen es.
  author: Verfasst von
  client: Kunde
  year: Jahr
  example: Als erfundenes Beispiel kennzeichnen
  order: Platz in der Liste
  price:
    - Preis
    - Etwa 3.500 oder 37,50. Bei einem festen Betrag bleibt „bis“ leer.
  monthly: Kosten pro Monat
  weeks: Wochen
  related: Passt gut zu
  features:
    - Bausteine
    - Ihre Preise gelten in allen Sprachen, ihre Namen stehen in jeder.
  services: Leistungen
  intro: Einleitung
  ground: Hintergrund
  id:
    - Kurzname
    - Für Links und Exporte.
  text: Text
  label: Beschriftung
  link:
    - Link
    - Eine Ihrer Seiten oder eine vollständige Adresse.
  embed.link:
    - Adresse des Widgets
    - Oder fügen Sie den ganzen iframe ein.
  video.link:
    - Adresse des Videos
    - Bei YouTube oder Vimeo.
  map.link:
    - Adresse der Karte
    - Das src aus dem Einbettungscode des Kartendienstes.
  items: Einträge
  buttons: Schaltflächen
  layout: Anordnung
  limit: Höchstens so viele
  height: Höhe in Pixeln
  origins: Weitere Websites, von denen es lädt
  script:
    - Skript
    - Seine Adresse oder der Code des Anbieters.
  provider:
    - Anbieter
    - Für die Datenschutzerklärung.
  value: Zahl
  form:
    - Formular
    - Sein Kurzname.
  section:
    - Geteilter Abschnitt
    - Sein Kurzname.
  field: Frage mit den Paketen
  by: Wer es gesagt hat
  role: Funktion
  side: Seite des Bildes
  omit: Fragen, die entfallen
  timeframes: Antworten auf „Beginn“
  budgets: Budgetrahmen
  from: Ab
  to: Bis
  fields: Fragen
  hint: Hinweis
  description:
    - Beschreibung für KI-Agenten
    - Auf Englisch.
  required: Muss beantwortet werden
  step: Schritt des Formulars
  deadline: Mit den geschätzten Wochen vergleichen
  min: Mindestens
  max: Höchstens
  whole: Nur ganze Zahlen
  perUnit: Preis pro Einheit
  monthlyPerUnit: Kosten pro Einheit und Monat
  tiers: Staffelpreise
  unit:
    - Einheit
    - In der Einzahl.
  minPrice: Mindestpreis
  minMonthly: Mindestkosten pro Monat
  accept: Dateiarten
  options: Antworten zur Auswahl
  button: Text der Schaltfläche
  thanks: Dankestext
  recipients: Empfänger
  privacy: Zweck, für die Datenschutzerklärung
  retentionMonths: Monate bis zur Löschung
  url: Öffentliche Adresse
  receiver.url:
    - Adresse des Empfängers
    - Nur wenn er woanders läuft.
  languages:
    - Sprachen
    - Als Kürzel, etwa de. Die erste ist die Hauptsprache.
  currency: Währung
  prices: Preise sind
  contact: Kontakt
  email: E-Mail-Adresse
  phone: Telefonnummer
  header.phone:
    - Telefonnummer
    - Schreiben Sie true für die unter Kontakt.
  address: Anschrift
  street: Straße
  postalCode: Postleitzahl
  city: Ort
  country:
    - Land
    - Als zwei Buchstaben.
  hours: Geschäftszeiten
  responseTime:
    - Wie schnell Sie antworten
    - Als Ende eines Satzes.
  legal: Rechtliche Angaben
  legal.name:
    - Firmenname
    - Mit der Rechtsform.
  representative: Vertreten durch
  register: Registereintrag
  vatId: USt-IdNr.
  responsible: Verantwortlich für den Blog
  host: Hoster
  safeguard: Schutz außerhalb der EU
  brand: Marke
  look: Stil
  accent: Akzentfarbe
  second: Zweite Farbe
  background: Hintergrundfarbe
  theme: Nur dieses Farbschema
  radius: Rundung der Ecken, in Pixeln
  fonts: Schriften
  headings: Für Überschriften
  logo: Logo
  logoDark: Logo auf Dunkel
  navigation: Menüs
  header: Kopfzeile
  footer: Fußzeile
  sticky: Immer sichtbar
  social: Profile anderswo
  analytics: Besucherstatistik
  connect: Weitere Adressen, an die es meldet
  otherOrigins: Websites, von denen Ihr eigener Code lädt
  scripts: Skripte
  styles: Stile
  pictures: Bilder
  media: Ton und Video
  frames: Frames
  requests: Abrufe
  delivery: Wie Anfragen Sie erreichen
  formId: Formular-ID
  accessKey: Zugangsschlüssel
  bookingUrl:
    - Buchungskalender
    - Die Bestätigung des Formulars verweist darauf.
  redirects:
    - Weiterleitungen
    - Jede alte Adresse mit ihrem neuen Ziel.
  originTrialToken: Origin-Trial-Token
  aiTraining: KI-Modelle dürfen mit der Website trainieren
  preview: Die ganze Website aus Suchmaschinen heraushalten

options:
  'true': Ja
  'false': Nein
  net: Netto
  gross: Brutto
  editorial: Editorial
  gallery: Galerie
  classic: Klassisch
  light: Hell
  dark: Dunkel
  soft: Sanft
  accent: Akzentfarbe
  second: Zweite Farbe
  services: Leistungen
  cases: Projekte
  posts: Artikel
  receiver: Eigener Posteingang
  server: Eigener Server
  cloudflare: Cloudflare
  netlify: Netlify
  formspree: Formspree
  web3forms: Web3Forms
  email: E-Mail
  additionalServices: Weitere Leistungen
  timeframe: Beginn
  budget: Budget
  currentWebsite: Bisherige Website
  company: Unternehmen
  phone: Telefon
  text: Text
  longtext: Langer Text
  yes-no: Ja oder nein
  date: Datum
  number: Zahl
  files: Dateien
  choice: Eine Auswahl
  choices: Mehrfachauswahl
  service: Leistung
  project: Projekt
  contact: Kontakt
  documents: Dokumente
  pictures: Bilder
  pdf: PDF
  body: Der Text der Seite
  cta: Aufruf
  embed: Widget einer anderen Website
  features: Bausteine
  figures: Zahlen
  form: Formular
  hero: Einstieg
  highlights: Kernpunkte
  logos: Logos
  map: Karte
  next-case: Nächstes Projekt
  packages: Pakete
  questions: Fragen und Antworten
  quotes: Zitate
  steps: Schritte
  team: Team
  video: Video
  shared: Geteilter Abschnitt
  rows: In Reihen
  full: Volle Breite
  tiles: Kacheln
  split: Bild neben dem Text
  list: Liste
  cards: Karten
  left: Links
  right: Rechts

mistakes:
  is missing or empty: fehlt. Bitte ausfüllen
  is missing. Add it, and say what: fehlt. Beschreiben Sie, was das Bild zeigt
  is missing. Add the text in this language: fehlt in einer Sprache
  is missing. Add it with a name: fehlt in dieser Sprache. Bitte mit Namen anlegen
  is empty: ist leer. Bitte ausfüllen
  is not a plain number: ist keine Zahl. Schreiben Sie etwa 3.500 oder 37,50
  is negative: ist negativ
  runs backwards: läuft rückwärts. Der erste Wert muss der kleinere sein
  is no date: ist kein Datum. Schreiben Sie etwa 31.12.2026
  is not a full address: ist keine vollständige Adresse. Schreiben Sie etwa https://firma.example
  is not an email address: ist keine E-Mail-Adresse
  is not a hex colour: 'ist keine Farbe. Schreiben Sie etwa #e8431a'
  is not one of the choices: ist nicht gewählt
  names no folder: führt zu keiner Seite dieser Website
  has no alt text: hat keine Beschreibung. Doppelklicken Sie auf das Bild
  gives the address: ergibt dieselbe Adresse wie eine andere Seite
  is missing or a draft: fehlt oder ist ausgeblendet, wird aber gebraucht
  is missing: fehlt. Bitte ergänzen
  is too short: ist zu kurz
  is too long: ist zu lang
  is neither: hat keinen der erlaubten Werte
  is not a language code: ist kein Sprachkürzel wie de oder en
  is not a three-letter: ist kein Währungskürzel wie EUR
  is not a two-letter: ist kein Länderkürzel wie DE
  is not a plain path: ist kein Pfad wie /alte/seite
  is not beside this file: wurde nicht gefunden
  is on another site: liegt auf einer anderen Website. Laden Sie eine Kopie hoch
  is also a feature of: ist auch Baustein einer anderen Leistung
  is a page of this site: ist eine Seite dieser Website
  has an id twice: enthält einen Kurznamen zweimal
  has no price: hat keinen Preis
  has no name: braucht eine Beschriftung
  leads nowhere: braucht einen Link oder Einträge
  'names "': nennt „{name}“, das es nicht gibt
  needs at least one Latin: braucht mindestens einen lateinischen Buchstaben oder eine Ziffer
  would run code: würde Code ausführen. Verlinken Sie eine Seite
