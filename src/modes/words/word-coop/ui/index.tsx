import { wordCoopCard } from '../../cards';
import type { CoopView } from '../team';
import { defineScreens } from '../../shared/ui/define';
import { CHOICES_ART, HEART_ART } from '../../shared/ui/parts/pictures';
import { teamScreens } from './team';
import { t } from './messages';

export const ui = defineScreens<CoopView, typeof t.settings>({
  ...teamScreens,
  revealsItself: true,
  howTo: { art: [CHOICES_ART, wordCoopCard.art, HEART_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
