import { defineStrings, plural } from '../../ui/basics';

/** Words that many pages share. */
export const common = defineStrings({
  en: {
    home: 'Home',
    back: 'Back',
    loading: 'Loading…',
    cancel: 'Cancel',
    tryAgain: 'Try again',
    reload: 'Reload',
    leave: 'Leave',
    settings: 'Settings',
    screen: 'Big screen',
    players: ({ min, max }: { min: number; max: number }) =>
      plural(max, 'Solo', min === max ? '# players' : `${min}–# players`),
    loadFailed: 'This part could not be loaded',
    loadAdvice: 'Check your connection, then reload. Your seat and your saves are kept.',
    crashed: 'Something went wrong on this screen',
    crashAdvice: 'Reloading usually helps. Your seat and your saves are kept.',
    notFound: 'There is no such page',
    notFoundAdvice: 'The link may be incomplete. All games are on the home screen.',
  },
  de: {
    home: 'Startseite',
    back: 'Zurück',
    loading: 'Lädt…',
    cancel: 'Abbrechen',
    tryAgain: 'Noch einmal',
    reload: 'Neu laden',
    leave: 'Verlassen',
    settings: 'Einstellungen',
    screen: 'Großer Bildschirm',
    players: ({ min, max }) => plural(max, 'Solo', min === max ? '# Spieler' : `${min}–# Spieler`),
    loadFailed: 'Dieser Teil ließ sich nicht laden',
    loadAdvice: 'Prüfe deine Verbindung und lade neu. Dein Platz und deine Spielstände bleiben.',
    crashed: 'Auf diesem Bildschirm ging etwas schief',
    crashAdvice: 'Neu laden hilft meistens. Dein Platz und deine Spielstände bleiben.',
    notFound: 'Diese Seite gibt es nicht',
    notFoundAdvice: 'Vielleicht ist der Link unvollständig. Alle Spiele stehen auf der Startseite.',
  },
});
