import type { VNode } from 'preact';
import { Button, Card, defineStrings, Ranking, Timer } from '../../../ui';
import type { ModeUi, ScreenProps } from '../../screens';
import { card } from '../card';
import { mode, NUMBERS, type Action, type Reason, type State } from '../mode';

const strings = defineStrings({
  en: { picking: 'Pick a number', reveal: 'The lowest lone number wins' },
  de: { picking: 'Wähle eine Zahl', reveal: 'Die kleinste einsame Zahl gewinnt' },
});
const title = ({ phase }: State): string => strings()[phase === 'picking' ? phase : 'reveal'];

function Screen({ view, me, player, now, send }: ScreenProps<State, Action>): VNode {
  const pickOf = (id: number | null) => view.picks.find(({ seat }) => seat === id)?.number;
  const ranking = mode.result(view, undefined)?.ranking;
  return (
    <Card title={title(view)}>
      <Timer endsAt={view.endsAt} now={now} />
      {ranking ? (
        <Ranking ranking={ranking} player={player} me={me} detail={({ seat }) => pickOf(seat)} />
      ) : (
        <div class="row">
          {NUMBERS.map((number) => (
            <Button disabled={pickOf(me) !== null} onClick={() => send({ type: 'pick', number })}>
              {number}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}

export const ui: ModeUi<State, Action, Reason> = {
  Screen,
  announce: title,
  refusals: { picked: { en: 'You have already picked.', de: 'Du hast schon gewählt.' } },
  howTo: [
    { art: card.art, text: { en: 'Pick in secret.', de: 'Wähle geheim.' } },
    { art: card.art, text: { en: 'Equal picks are out.', de: 'Gleiche Zahlen scheiden aus.' } },
    { art: card.art, text: { en: 'The lowest wins.', de: 'Die kleinste gewinnt.' } },
  ],
};
