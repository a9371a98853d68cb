import type { VNode } from 'preact';
import { art } from '../../../pixels';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultText } from '../../../kit/results/ui';
import { MAX_GUESS_LENGTH, type Action, type Reason } from '../state';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { Choosing, GetReady } from './Choosing';
import { CustomWords } from './CustomWords';
import { Guessing } from './Guessing';
import { Painting } from './Painting';
import { Bench } from './parts';
import { GuesserResults } from './Results';
import { endingOf, Reveal } from './Reveal';
import { strings } from './strings';
import { t } from './messages';
import { sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './guesser.css';
import './guessing.css';
import './results.css';

function Phase({ view, ...props }: ScreenProps<View, Action>): VNode {
  switch (view.phase) {
    case 'choosing':
      return <Choosing view={view} {...props} />;
    case 'countdown':
      return <GetReady view={view} {...props} />;
    case 'guessing': {
      const Screen = view.artist === props.me ? Painting : Guessing;
      return <Screen view={view} {...props} />;
    }
    case 'reveal':
      return <Reveal view={view} {...props} />;
    case 'pixelguesser-results':
      return <GuesserResults view={view} {...props} />;
  }
}

function announce(view: View, me: number | null): string {
  const t = strings();
  switch (view.phase) {
    case 'choosing':
      return view.artist === me ? t.pickWord : t.turn(view.turn, view.turns);
    case 'countdown':
    case 'guessing':
      if (me === null) return t.turn(view.turn, view.turns);
      return view.word && view.artist === me ? `${t.draw}: ${wordingOf(view.word)}` : t.guessNow;
    case 'reveal':
      return view.drawn.word ? `${t.wordWas} ${wordingOf(view.drawn.word)}` : endingOf(view);
    case 'pixelguesser-results':
      return resultText.results;
  }
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen: (props) => (
    <div class="guesser-frame">
      {props.view.benched && props.view.phase !== 'pixelguesser-results' && <Bench {...props} />}
      <div class="guesser">
        <Phase key={props.view.turn} {...props} />
      </div>
    </div>
  ),
  howTo: {
    art: [
      art('...RR.E. ..RRRRE. .RRRRRR. RRRRRRRR .WWWWWW. .WCW.... .WW..... .W......'),
      art('........ .WWWWWW. WWWWWWWW WPWPWPWW WWWWWWWW .WWWWWW. .WW..... .W......'),
      art('....YYY. ...YYY.. ..YYY... .YYYYYY. ....YY.. ...YY... ..YY.... .Y......'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  announce,
  refusals: () => ({
    ...t.refusals,
    'guess-too-long': t.refusals['guess-too-long']({ length: MAX_GUESS_LENGTH }),
    late: 'silent',
  }),
  keep: keepPictures,
  lobby: {
    Extras: CustomWords,
    unusedSettings: ({ attachedLabel }) => (attachedLabel === null ? ['customOnly'] : []),
  },
};
