import { wordCoopCard } from '../../cards';
import type { CoopView } from '../team';
import { defineScreens } from '../../shared/ui/define';
import { CHOICES_ART, HEART_ART } from '../../shared/ui/parts/pictures';
import { teamScreens } from './team';

export const ui = defineScreens<CoopView>({
  ...teamScreens,
  revealsItself: true,
  howTo: [
    {
      art: CHOICES_ART,
      text: {
        en: 'The choices are dealt across your screens. Only one of you holds the right one.',
        de: 'Die Antworten sind auf eure Geräte verteilt. Nur eine Hand hält die richtige.',
      },
    },
    {
      art: wordCoopCard.art,
      text: {
        en: 'Read yours out, or press “Not mine”. The first pick counts for all.',
        de: 'Lies deine vor oder drück „Nicht bei mir“. Die erste Wahl gilt für alle.',
      },
    },
    {
      art: HEART_ART,
      text: {
        en: 'A wrong or missing answer costs a shared life. Reach the trophy together.',
        de: 'Eine falsche oder fehlende Antwort kostet euch ein Leben. Holt gemeinsam den Pokal.',
      },
    },
  ],
});
