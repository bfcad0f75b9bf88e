receiver:
  notUtf8: Ihre Angaben kamen nicht in UTF-8 an, Umlaute und Sonderzeichen können deshalb falsch sein. Bitte prüfen Sie sie und senden Sie das Formular noch einmal.
  privacyOnCloudflare: Wenn Sie das Formular absenden, erhält Cloudflare, Inc. (USA) Ihre Anfrage und speichert sie in unserem Auftrag in einem Rechenzentrum in der EU. Von dort kann sie an unser Postfach oder unsere anderen Arbeitsprogramme weitergeleitet werden. Unterwegs durchläuft sie das weltweite Netz von Cloudflare, sodass eine Übermittlung in die USA möglich ist. Sie stützt sich auf die Standardvertragsklauseln der EU-Kommission (Art. 46 Abs. 2 lit. c DSGVO). Eine gelöschte Anfrage bleibt noch bis zu 30 Tage in den Sicherungskopien von Cloudflare. Zum Schutz vor Missbrauch bleibt Ihre IP-Adresse kurze Zeit im Arbeitsspeicher; mit der Anfrage wird sie nicht gespeichert.
  source:
    filledBy: Ausgefüllt
    page: Kam von der Seite
    hand: Von Hand
    link: Per Link
    agent: Per KI-Agent
    unknown: Unbekannt
  receipt:
    subject: Ihre Anfrage ist angekommen ({reference})
    text: Vielen Dank für Ihre Anfrage an {name}. Sie ist bei uns angekommen, und wir melden uns. Ihre Referenz lautet {reference}.
    stranger: Falls Sie uns nicht geschrieben haben, hat jemand Ihre Adresse in unser Formular eingetragen. Sie können diese Nachricht dann ignorieren.
  digest:
    subject: 'Spamverdacht: {count}'
    text: Bei diesen Anfragen war ein verstecktes Feld ausgefüllt. Das tun Bots, gelegentlich aber auch das automatische Ausfüllen eines Browsers. Alle sind gespeichert.
  inbox:
    title: Posteingang
    views: Ordner
    open: Offen
    handled: Erledigt
    spam: Spam
    overdue: Überfällig
    overdueText: Länger gespeichert, als die Datenschutzerklärung zusagt. Eine ungelesene Anfrage wird spätestens am Tag nach dem Öffnen gelöscht. Eine ohne Löschdatum bleibt, bis Sie sie löschen.
    unseen: Ungelesen
    empty: Hier liegen keine Anfragen.
    search: Suchen
    searchLabel: In allen Anfragen
    results: Treffer für „{query}“
    older: Ältere Anfragen
    newest: Zurück zu den neuesten
    download: Alle herunterladen
    csvSemicolons: CSV mit Semikolons (Excel)
    chart: Anfragen nach Monat und Herkunft
    chartTable: Als Tabelle
    month: Monat
    reply: Per E-Mail antworten
    markHandled: Als erledigt markieren
    reopen: Wieder öffnen
    release: Kein Spam
    spamText: Ein verstecktes Feld wurde ausgefüllt, von einem Bot oder automatisch vom Browser. Wenn Sie die Anfrage freigeben, wird sie wie jede andere zugestellt.
    delete: Löschen
    deleteTitle: Anfrage von {name} löschen?
    deleteText: Das lässt sich nicht rückgängig machen. Kopien in Postfächern, anderen Programmen und Sicherungen bleiben bestehen.
    keep: Behalten
    missing: Diese Anfrage gibt es nicht. Vielleicht wurde sie gelöscht.
    facts: Eckdaten
    reference: Referenz
    received: Eingegangen
    language: Sprache
    deletion: Wird gelöscht am
    noDeletion: Kein Datum. Sie bleibt, bis Sie sie löschen.
    delivery: Zustellung
    mail: E-Mail
    webhook: Webhook
    receipt: Eingangsbestätigung
    inDigest: in der Spam-Übersicht
    sent: Gesendet am {time}
    waiting: Wartet
    failing: Zustellung gestört
    failed: 'Fehlversuche: {count}'
    noDestination: Weder E-Mail noch Webhook ist eingerichtet.
    waitingForMail: 'E-Mails kommen nicht durch. Wartende Anfragen: {count}. Bitte geben Sie der Person Bescheid, die die Website betreut.'
    waitingForWebhook: 'Der Webhook kommt nicht durch. Wartende Anfragen: {count}. Bitte geben Sie der Person Bescheid, die die Website betreut.'
    signIn: Melden Sie sich mit einem beliebigen Benutzernamen und dem Passwort des Posteingangs an.
    tooMany: Zu viele falsche Passwörter. Versuchen Sie es in zehn Minuten wieder.
    foreign: Eine andere Website hat das angefordert, deshalb wurde nichts getan.
