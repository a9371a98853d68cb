import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Countdown } from '../../../ui';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { soleWinner } from '../../../kit/copying/round';
import {
  CopyLayout,
  Heading,
  PENCIL,
  EYE,
  Memorise,
  shared,
  TROPHY,
  announceCopying,
  announceReference,
  Copying,
  percent,
} from '../../../kit/copying/ui';
import { keepPictures } from '../../../kit/pictures/ui/keepPictures';
import { Results } from '../../../kit/results/ui';
import type { Action, Reason, View, ViewOf } from '../state';
import { Rematch } from './Rematch';
import { Result } from './Result';
import { FaceOff, ScoreBadge } from './Score';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import { phaseScreens } from '../../../kit/phases/ui';
import './duel.css';

type Props<Name extends View['phase']> = ScreenProps<ViewOf<Name>, Action>;

const headingOf =
  ({ view, me }: Props<View['phase']>) =>
  (title: string): VNode => (
    <Heading title={title} strict={view.strict}>
      <ScoreBadge view={view} me={me} />
    </Heading>
  );

const GetReady = ({ view, me, player, now }: Props<'countdown'>): VNode => (
  <CopyLayout class="duel-countdown">
    <Countdown endsAt={view.endsAt} now={now} label={shared.round({ round: view.round })}>
      <FaceOff view={view} me={me} player={player} />
    </Countdown>
  </CopyLayout>
);

function RematchOrResults(screen: Props<'copycat-rematch'>): VNode {
  if (!screen.view.closed) return <Rematch {...screen} />;
  const detail = ({ score = 0 }): string => t.roundsWon({ count: score });
  return <Results screen={screen} story={t.noRematch} detail={detail} />;
}

function announceResult({ copies }: ViewOf<'copycat-result'>, me: SeatId | null): string {
  const mine = copies.find(({ seat }) => seat === me);
  if (!mine) return t.result;
  return t.yourResult({ accuracy: percent(mine.accuracy), won: soleWinner(copies) === me });
}

const screens = phaseScreens<View, Action>(null, {
  countdown: [GetReady, ({ round }) => t.getReady({ round })],
  memorize: [
    (screen) => <Memorise {...screen} heading={headingOf(screen)(shared.memorise)} />,
    announceReference,
  ],
  drawing: [(screen) => <Copying screen={screen} heading={headingOf(screen)} />, announceCopying],
  'copycat-result': [Result, announceResult],
  'copycat-rematch': [RematchOrResults, ({ closed }) => (closed ? t.noRematch : t.rematch)],
});

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...screens,
  howTo: { art: [EYE, PENCIL, TROPHY], lines: () => t.howTo },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({ ...drawingRefusals(), ...t.refusals }),
  keep: keepPictures,
};
