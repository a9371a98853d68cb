import { defineStrings, plural } from '../../../ui';

export const strings = defineStrings({
  en: {
    share: 'Share',
    link: 'Link',
    scan: 'QR code of the link',
    copy: 'Copy the link',
    copied: 'Link copied',
    copyByHand: 'Select the link and copy it.',
    file: 'Save as a file',
    fileText: 'Open this link, or pick this file under “Word lists” in Pixel Parlor.',
    handOut: 'Send to everyone in the room',
    handedOut: 'On its way to everyone in the room',
    holdsList:
      'The link holds the whole list. After a correction, share it again: nobody loses progress.',
    tooLongToScan:
      'This list is too long for a QR code. Send the link or the file, or send it to everyone in a room.',
    tooLongToPost:
      'This list’s link is too long for a QR code, and for Google Classroom and the like. Send the file: pupils pick it under “Word lists”.',
    tooLongToShare: 'This list is too large to share. Export it as a CSV file instead.',
    local:
      'This address belongs to a computer on this network, so the link will not work from home.',
    published: 'Published address',
    publishedHint:
      'The link leads to that address. Progress made there comes back by link, or in a lesson that is held there too.',
    badAddress: 'That is no web address.',
    sharedList: 'Shared list',
    words: (count: number) => plural(count, '# word', '# words'),
    more: (count: number) => `and ${count} more`,
    keep: 'Keep this list',
    notNow: 'Not now',
    kept: (name: string, keptTwice: number) =>
      `“${name}” is in your word lists.` +
      (keptTwice
        ? ` You had changed ${plural(keptTwice, '# corrected row', '# corrected rows')} too, so both versions are kept.`
        : ''),
    notSaved: 'This device could not save it. Free some space, or leave private browsing.',
    study: 'Study',
    allLists: 'Word lists',
    standings: {
      new: 'Keep it, and you can study it without a connection.',
      same: 'You have this list already.',
      correction: 'This updates the list that you have. Your progress and your own rows stay.',
      older: 'You have a newer version of this list. Keeping this one takes back its corrections.',
      own: 'You made this list, and yours differs. This one is kept as a copy.',
    },
    problems: {
      damaged: ['This link is damaged or cut off', 'Copy all of it, or ask for it again.'],
      'too-large': [
        'This link holds too much',
        'A list may have 20,000 words and 5 MB. Ask for a shorter one.',
      ],
      newer: [
        'This link needs a newer version',
        'Update the app on its home screen, then open the link again.',
      ],
    },
    sendProgress: 'Send my progress',
    yourName: 'Your name',
    holdsProgress:
      'Send this link to your teacher. It holds your name, these numbers, when you last studied and some words that you are still learning.',
    knows: (known: number, total: number) => `${known} of ${total} known`,
    handedIn: 'Your teacher gets your homework progress.',
    homework: 'Homework',
    selfReported: 'Self-reported',
    stillLearning: 'Still learning',
    studiedOn: (date: string) => `Last studied: ${date}`,
    notStudied: 'Not studied yet.',
    undated: 'This link does not say when the work was done.',
    fromPhoneOf: (name: string) => `This link comes from the phone of ${name}.`,
    newerStays: (knows: string, date: string) =>
      `The report keeps the newer work that it has: ${knows}, ${date}.`,
    whose: 'Pupil',
    choose: 'Choose…',
    add: 'Add to the report',
    noClass:
      'This link is for a teacher, and this device has no class. On the device that has it, paste the link under “Classes”.',
  },
  de: {
    share: 'Teilen',
    link: 'Link',
    scan: 'QR-Code des Links',
    copy: 'Link kopieren',
    copied: 'Link kopiert',
    copyByHand: 'Markiere den Link und kopiere ihn.',
    file: 'Als Datei speichern',
    fileText: 'Öffne diesen Link, oder wähle diese Datei in Pixel Parlor unter „Wortlisten“.',
    handOut: 'An alle im Raum senden',
    handedOut: 'Unterwegs zu allen im Raum',
    holdsList:
      'Der Link enthält die ganze Liste. Teile sie nach einer Korrektur noch einmal: Niemand verliert seinen Lernstand.',
    tooLongToScan:
      'Für einen QR-Code ist die Liste zu lang. Schick den Link oder die Datei, oder sende sie an alle in einem Raum.',
    tooLongToPost:
      'Der Link dieser Liste ist zu lang für einen QR-Code, und für Google Classroom und Ähnliches. Schick die Datei: Sie wird unter „Wortlisten“ geöffnet.',
    tooLongToShare: 'Zum Teilen ist die Liste zu groß. Exportiere sie als CSV-Datei.',
    local:
      'Diese Adresse gehört zu einem Rechner in diesem Netz. Von zu Hause geht der Link darum nicht.',
    published: 'Veröffentlichte Adresse',
    publishedHint:
      'Der Link führt zu dieser Adresse. Der Lernstand von dort kommt per Link zurück, oder in einer Stunde, die auch dort läuft.',
    badAddress: 'Das ist keine Webadresse.',
    sharedList: 'Geteilte Liste',
    words: (count) => plural(count, '# Wort', '# Wörter'),
    more: (count) => `und ${count} weitere`,
    keep: 'Liste behalten',
    notNow: 'Nicht jetzt',
    kept: (name, keptTwice) =>
      `„${name}“ steht in deinen Wortlisten.` +
      (keptTwice
        ? ` ${plural(keptTwice, '# korrigierte Zeile', '# korrigierte Zeilen')} hattest du auch geändert, darum bleiben beide Fassungen.`
        : ''),
    notSaved:
      'Dieses Gerät konnte nicht speichern. Schaffe Platz oder verlasse den privaten Modus.',
    study: 'Lernen',
    allLists: 'Wortlisten',
    standings: {
      new: 'Behalte sie, dann kannst du sie auch ohne Netz lernen.',
      same: 'Diese Liste hast du schon.',
      correction:
        'Das bringt deine Liste auf den neuen Stand. Dein Lernstand und deine eigenen Zeilen bleiben.',
      older:
        'Du hast eine neuere Fassung dieser Liste. Behältst du diese, werden deren Korrekturen zurückgenommen.',
      own: 'Diese Liste stammt von dir, und deine ist anders. Diese wird als Kopie gespeichert.',
    },
    problems: {
      damaged: [
        'Dieser Link ist beschädigt oder abgeschnitten',
        'Kopiere ihn ganz, oder lass ihn dir noch einmal schicken.',
      ],
      'too-large': [
        'Dieser Link enthält zu viel',
        'Eine Liste darf 20.000 Wörter und 5 MB haben. Bitte um eine kürzere.',
      ],
      newer: [
        'Dieser Link braucht eine neuere Version',
        'Aktualisiere die App auf der Startseite und öffne ihn dann noch einmal.',
      ],
    },
    sendProgress: 'Lernstand senden',
    yourName: 'Dein Name',
    holdsProgress:
      'Schick diesen Link deiner Lehrkraft. Er enthält deinen Namen, diese Zahlen, wann du zuletzt geübt hast und einige Wörter, die du noch lernst.',
    knows: (known, total) => `${known} von ${total} gelernt`,
    handedIn: 'Deine Lehrkraft bekommt deinen Lernstand.',
    homework: 'Hausaufgaben',
    selfReported: 'Eigene Angabe',
    stillLearning: 'Lernt noch',
    studiedOn: (date) => `Zuletzt geübt: ${date}`,
    notStudied: 'Noch nicht geübt.',
    undated: 'In diesem Link steht nicht, wann geübt wurde.',
    fromPhoneOf: (name) => `Dieser Link kommt vom Handy von ${name}.`,
    newerStays: (knows, date) =>
      `Der Bericht behält den neueren Stand, den er hat: ${knows}, ${date}.`,
    whose: 'Name',
    choose: 'Auswählen…',
    add: 'In den Bericht aufnehmen',
    noClass:
      'Dieser Link ist für eine Lehrkraft, und auf diesem Gerät gibt es keine Klasse. Füge ihn auf dem richtigen Gerät unter „Klassen“ ein.',
  },
});
