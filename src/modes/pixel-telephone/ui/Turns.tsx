import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar, classes, Icon, PixelArt, PlayerName, PlayerPicture } from '../../../ui';
import { playTones } from '../../../ui';
import { DrawingStage, TooFewCells } from '../../../ui/drawing';
import { LineForm, TypedLine, Waiting } from '../../../kit/phases/ui';
import { card } from '../card';
import { isPicture } from '../state';
import { wordingOf } from '../../../ui/phrases';
import type { PhaseProps } from './parts';
import { strings } from './strings';

type TurnProps = PhaseProps<'writing' | 'drawing' | 'describing'>;

/** With more chains they stand in two columns. */
const MOST_IN_ONE_COLUMN = 8;
const RING = [1320, 1100, 1320, 1100, 1320, 1100].map((hz) => ({ hz, ms: 45, volume: 0.6 }));

/** Each chain as a wire: sealed steps behind whoever has it, and the steps to come ahead. */
function Switchboard({ view, me, player }: TurnProps): VNode {
  const { holders, turn, turns, done } = view;
  const isCrowded = holders.length > MOST_IN_ONE_COLUMN;
  const rows = Math.ceil(holders.length / (isCrowded ? 2 : 1));
  return (
    <ol
      class={classes('telephone-board', isCrowded && 'telephone-crowded')}
      style={{ '--rows': rows }}
      aria-label={strings().chains}
    >
      {holders.map((seat) => (
        <li key={seat} class={classes(done.includes(seat) && 'telephone-done')}>
          <PlayerName player={player(seat)} you={seat === me} />
          <span class="telephone-wire">
            {Array.from({ length: turns }, (_, step) =>
              step === turn ? (
                <span key={step} class="telephone-holder">
                  <Avatar player={player(seat)} size="100%" />
                  <Icon name={done.includes(seat) ? 'check' : 'pencil'} />
                </span>
              ) : (
                <i
                  key={step}
                  class={classes(step < turn && (step % 2 ? 'telephone-drawn' : 'telephone-said'))}
                />
              ),
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Onlooking(props: TurnProps): VNode {
  const { view, me } = props;
  const t = strings();
  const heading =
    me === null ? `${t.step(view.turn + 1, view.turns)}: ${t.doing[view.phase]}` : t.passedOn;
  return (
    <Waiting screen={props} heading={heading} done={view.done.length} all={view.holders.length}>
      <Switchboard {...props} />
    </Waiting>
  );
}

function Drawing(props: PhaseProps<'drawing'>): VNode {
  const { given, drawing, turn, turns } = props.view;
  const t = strings();
  if (!drawing.mine || drawing.mine.submitted) return <Onlooking {...props} />;
  const header = isPicture(given) ? (
    <div class="telephone-redraw">
      <PlayerPicture picture={given} label={t.given} />
      <h2>{t.redraw}</h2>
    </div>
  ) : (
    <h2 class="telephone-task">
      <small>
        {turn + 1}/{turns} {t.draw}
      </small>{' '}
      <TypedLine line={given} />
    </h2>
  );
  return <DrawingStage {...props} drawing={drawing} header={header} />;
}

function Writing(props: PhaseProps<'writing' | 'describing'>): VNode {
  const { view, me, send } = props;
  const { given } = view;
  const t = strings();
  if (me === null || view.written) return <Onlooking {...props} />;
  const task = given === null ? t.write : isPicture(given) ? t.describe : t.retell;
  return (
    <LineForm
      {...props}
      task={task}
      placeholder={given === null ? t.example : t.guess}
      suggestions={view.suggestions.map(wordingOf)}
      onSend={(text) => send({ type: 'write', text })}
    >
      {given === null ? (
        <div class="telephone-invitation">
          <PixelArt art={card.art} />
          <p class="muted">{t.writeHint}</p>
        </div>
      ) : isPicture(given) ? (
        <div class="telephone-picture pop-in">
          <PlayerPicture picture={given} label={t.given} />
        </div>
      ) : (
        <p class="telephone-bubble pop-in">
          <TypedLine line={given} />
        </p>
      )}
      {view.leftOut && <TooFewCells />}
    </LineForm>
  );
}

export function Turn({ view, ...props }: TurnProps): VNode {
  useEffect(() => playTones([...RING, { hz: 0, ms: 120 }, ...RING]), []);
  return view.phase === 'drawing' ? (
    <Drawing view={view} {...props} />
  ) : (
    <Writing view={view} {...props} />
  );
}
