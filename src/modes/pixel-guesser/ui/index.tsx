import type { SeatId } from '../../../engine';
import { art } from '../../../pixels';
import { themePhrase, THEMES, type Theme } from '../../../pixels/words';
import type { ModeUi } from '../../../kit/screens';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultText } from '../../../kit/results/ui';
import { MAX_GUESS_LENGTH, type Action, type Reason } from '../state';
import type { View, ViewOf } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { Choosing, GetReady } from './Choosing';
import { CustomWords } from './CustomWords';
import { Guessing } from './Guessing';
import { Painting } from './Painting';
import { Skipped } from './parts';
import { GuesserResults } from './Results';
import { endingOf, Reveal } from './Reveal';
import { t } from './messages';
import { sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import { phaseScreens } from '../../../kit/phases/ui';
import './guesser.css';
import './guessing.css';
import './results.css';

const themeNames = (): Record<Theme, string> =>
  Object.fromEntries(THEMES.map((theme) => [theme, wordingOf(themePhrase(theme))])) as Record<
    Theme,
    string
  >;

const announceTurn = ({ turn, turns }: View): string => t.turn({ turn, turns });

function announceWord(view: ViewOf<'countdown' | 'guessing'>, me: SeatId | null): string {
  if (me === null) return announceTurn(view);
  return view.word && view.artist === me ? t.drawWord({ word: wordingOf(view.word) }) : t.guessNow;
}

const { Screen, announce } = phaseScreens<View, Action>(
  null,
  {
    choosing: [Choosing, (view, me) => (view.artist === me ? t.pickWord : announceTurn(view))],
    countdown: [GetReady, announceWord],
    guessing: [
      (props) =>
        props.view.artist === props.me ? <Painting {...props} /> : <Guessing {...props} />,
      announceWord,
    ],
    reveal: [
      Reveal,
      (view) =>
        view.drawn.word ? t.theWordWas({ word: wordingOf(view.drawn.word) }) : endingOf(view),
    ],
    'pixelguesser-results': [GuesserResults, () => resultText.results],
  },
  ({ turn }) => turn,
);

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen: (props) => (
    <div class="guesser-frame">
      {props.view.skipped && props.view.phase !== 'pixelguesser-results' && <Skipped {...props} />}
      <div class="guesser">
        <Screen {...props} />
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
  settingLabels: () => ({
    ...sharedSettingLabels(),
    ...t.settings,
    theme: { label: t.theme, options: { all: t.allThemes, ...themeNames() } },
  }),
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
