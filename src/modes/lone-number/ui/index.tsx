import type { VNode } from 'preact';
import { Button, Card, Timer } from '../../../ui';
import { phaseScreens } from '../../../kit/phases/ui';
import { Results } from '../../../kit/results/ui';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { card } from '../card';
import { NUMBERS, type Action, type Reason, type Settings, type State } from '../mode';
import { t } from './messages';

type Props = ScreenProps<State, Action>;

const pickOf = ({ picks }: State, seat: number | null): number | null | undefined =>
  picks.find((pick) => pick.seat === seat)?.number;

const Picking = ({ view, me, now, send }: Props): VNode => (
  <Card title={t.picking}>
    <Timer endsAt={view.endsAt} now={now} />
    <div class="row">
      {NUMBERS.map((number) => (
        <Button disabled={pickOf(view, me) !== null} onClick={() => send({ type: 'pick', number })}>
          {number}
        </Button>
      ))}
    </div>
  </Card>
);

const Reveal = (screen: Props): VNode => (
  <Results screen={screen} story={t.reveal} detail={({ seat }) => pickOf(screen.view, seat)} />
);

export const ui: ModeUi<State, Action, Reason, Settings> = {
  ...phaseScreens<State, Action>('lone-number', {
    picking: [Picking, () => t.picking],
    reveal: [Reveal, () => t.reveal],
  }),
  howTo: { art: [card.art, card.art, card.art], lines: () => t.howTo },
  refusals: () => t.refusals,
  settingLabels: () => t.settings,
};
