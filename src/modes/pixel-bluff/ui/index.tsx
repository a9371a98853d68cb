import type { VNode } from 'preact';
import { art } from '../../../pixels/art';
import { keepPodium } from '../../../storage/gallery';
import { DRAWING_REFUSALS } from '../../../ui/drawing';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { promptLobby } from '../../../kit/prompts/ui';
import { WRITING_REFUSALS } from '../../../kit/phases/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultStrings } from '../../../kit/results/ui';
import type { Action, Reason } from '../state';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { Drawing, GetReady } from './Drawing';
import { Lying } from './Lying';
import { Picking } from './Picking';
import { BluffResults, podiumIn } from './Results';
import { Reveal, Scores } from './Reveal';
import { strings } from './strings';
import './bluff.css';
import './verdict.css';

function Phase({ view, ...props }: ScreenProps<View, Action>): VNode {
  switch (view.phase) {
    case 'countdown':
      return <GetReady view={view} {...props} />;
    case 'drawing':
      return <Drawing view={view} {...props} />;
    case 'lying':
      return <Lying key={view.exhibit} view={view} {...props} />;
    case 'picking':
      return <Picking key={view.exhibit} view={view} {...props} />;
    case 'reveal':
      return <Reveal view={view} {...props} />;
    case 'scores':
      return <Scores view={view} {...props} />;
    case 'results':
      return <BluffResults view={view} {...props} />;
  }
}

function announce(view: View, me: number | null): string {
  const t = strings();
  switch (view.phase) {
    case 'countdown':
    case 'drawing':
      return view.prompt ? `${t.secret}: ${wordingOf(view.prompt)}` : t.theyDraw;
    case 'lying':
      return me === null ? t.theyLie : me === view.artist ? t.yours : t.lie;
    case 'picking':
      return me === null || view.asked.includes(me) ? t.pick : t.youKnow;
    case 'reveal':
      return t.picture(view.exhibit + 1, view.exhibitCount);
    case 'scores':
      return t.scores;
    case 'results':
      return view.exhibits.length > 0 ? resultStrings().results : t.nothing;
  }
}

export const ui: ModeUi<View, Action, Reason> = {
  ...promptLobby,
  Screen: (props) => (
    <div class="scene bluff">
      <Phase {...props} />
    </div>
  ),
  howTo: [
    {
      art: art('AAAAAAAA ACCCCYYA ACCCCYYA ACCGCCCA ACGGGCCA AGGGGGGA ADDDDDDA AAAAAAAA'),
      text: {
        en: 'Everyone draws an odd prompt that only they know.',
        de: 'Alle malen ein schräges Motiv, das nur sie kennen.',
      },
    },
    {
      art: art('.NNNN... NNIII... NIIKI... NIIIIIII .IIII... .IIRR... ..III... .BBBB...'),
      text: {
        en: 'Invent a title for each picture. You score for everyone who falls for it.',
        de: 'Erfinde zu jedem Bild einen Titel. Du punktest, wenn jemand darauf hereinfällt.',
      },
    },
    {
      art: art('.SSSS... SCWCCS.. SWCCCS.. SCCCCS.. SCCCCS.. .SSSSN.. .....NN. ......NN'),
      text: {
        en: 'Then find the true title among the lies. That scores for you and the artist.',
        de: 'Finde dann den echten Titel. Das bringt Punkte: dir und der Person, die gemalt hat.',
      },
    },
  ],
  announce,
  refusals: {
    ...DRAWING_REFUSALS,
    ...WRITING_REFUSALS,
    'is-truth': {
      en: 'Psst: that is the true title! Invent another, and pick this one later.',
      de: 'Psst: Das ist der echte Titel! Erfinde einen anderen und wähle diesen später.',
    },
    'not-asked': { en: 'You know this title.', de: 'Du kennst diesen Titel.' },
    'own-entry': { en: 'That is your own lie.', de: 'Das ist deine eigene Lüge.' },
    'no-such-entry': { en: 'That is not on show.', de: 'Das wird gerade nicht gezeigt.' },
    'already-voted': { en: 'You have already picked.', de: 'Du hast schon gewählt.' },
    'too-soon': 'silent',
  },
  keep: keepPictures,
  keepShared: (scene) => keepPodium(podiumIn(scene)),
};
