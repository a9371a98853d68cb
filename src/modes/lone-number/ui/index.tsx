import type { VNode } from 'preact';
import { Button, Card, Timer } from '../../../ui';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { Results } from '../../../kit/results/ui';
import { card } from '../card';
import { NUMBERS, type Action, type Reason, type State, type Settings } from '../mode';
import { t } from './messages';
const title = ({ phase }: State): string => t[phase === 'picking' ? phase : 'reveal'];

function Screen(screen: ScreenProps<State, Action>): VNode {
  const { view, me, now, send } = screen;
  const pickOf = (id: number | null) => view.picks.find(({ seat }) => seat === id)?.number;
  if (view.phase !== 'picking')
    return <Results screen={screen} story={title(view)} detail={({ seat }) => pickOf(seat)} />;
  return (
    <Card title={title(view)}>
      <Timer endsAt={view.endsAt} now={now} />
      <div class="row">
        {NUMBERS.map((number) => (
          <Button disabled={pickOf(me) !== null} onClick={() => send({ type: 'pick', number })}>
            {number}
          </Button>
        ))}
      </div>
    </Card>
  );
}

export const ui: ModeUi<State, Action, Reason, Settings> = {
  Screen,
  announce: title,
  refusals: () => t.refusals,
  howTo: { art: [card.art, card.art, card.art], lines: () => t.howTo },
  settingLabels: () => t.settings,
};
