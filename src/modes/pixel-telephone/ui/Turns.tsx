import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes, PixelArt, PlayerName, PlayerPicture, playTones } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { wordingOf } from '../../../ui/phrases';
import { DrawingScreen } from '../../../kit/drawing/ui';
import { Face, Waiting } from '../../../kit/phases/ui';
import { LineForm, TypedLine } from '../../../kit/writing/ui';
import { card } from '../card';
import { isPicture } from '../state';
import { t } from './messages';
import type { PhaseProps } from './parts';

export type TurnProps = PhaseProps<'writing' | 'drawing' | 'describing'>;

/** With more chains they stand in two columns. */
const MOST_IN_ONE_COLUMN = 8;
const RING = [1320, 1100, 1320, 1100, 1320, 1100].map((hz) => ({ hz, ms: 45, volume: 0.6 }));
const ring = (): void => playTones([...RING, { hz: 0, ms: 120 }, ...RING]);

/** Each chain as a wire: sealed steps behind whoever has it, and the steps to come ahead. */
function Switchboard({ view, me, player }: TurnProps): VNode {
  const { asked: carriers, turn, turns, done } = view;
  const isCrowded = carriers.length > MOST_IN_ONE_COLUMN;
  const rows = Math.ceil(carriers.length / (isCrowded ? 2 : 1));
  return (
    <ol
      class={classes('telephone-board', isCrowded && 'telephone-crowded')}
      style={{ '--rows': rows }}
      aria-label={t.chains}
    >
      {carriers.map((seat) => (
        <li key={seat} class={classes(done.includes(seat) && 'checked-off')}>
          <PlayerName player={player(seat)} you={seat === me} />
          <span class="telephone-wire">
            {Array.from({ length: turns }, (_, step) =>
              step === turn ? (
                <Face key={step} player={player(seat)} isDone={done.includes(seat)} />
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
  const heading =
    me === null ? t.watching[view.phase]({ step: view.turn + 1, steps: view.turns }) : t.passedOn;
  return (
    <Waiting screen={props} heading={heading}>
      <Switchboard {...props} />
    </Waiting>
  );
}

export function Drawing(props: PhaseProps<'drawing'>): VNode {
  const { given, turn, turns } = props.view;
  useEffect(ring, []);
  const task = isPicture(given) ? (
    <div class="telephone-redraw">
      <PlayerPicture picture={given} label={t.given} />
      <h2>{t.redraw}</h2>
    </div>
  ) : (
    <h2 class="telephone-task">
      <small class="phase-label">
        {turn + 1}/{turns} {t.draw}
      </small>{' '}
      <TypedLine line={given} />
    </h2>
  );
  return (
    <DrawingScreen screen={props} task={task}>
      <Onlooking {...props} />
    </DrawingScreen>
  );
}

export function Writing(props: PhaseProps<'writing' | 'describing'>): VNode {
  const { view, me, send } = props;
  const { given } = view;
  useEffect(ring, []);
  if (me === null || view.written) return <Onlooking {...props} />;
  const task = given === null ? t.write : isPicture(given) ? t.describe : t.retell;
  return (
    <LineForm
      {...props}
      task={task}
      language={view.language}
      placeholder={given === null ? t.example : t.guess}
      suggestions={view.suggestions.map(wordingOf)}
      onSend={(text) => send({ type: 'write', text })}
    >
      {given === null ? (
        <div class="telephone-invitation">
          <PixelArt art={card.art} />
          <p class="muted">{view.drawsOwnLine ? t.writeOwnHint : t.writeHint}</p>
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
