import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon, Modal } from '../../../ui';
import { lineUpsOf, type Pair, type Slot } from '../board';
import { replay, type PlayedRound } from '../rounds';
import type { View } from '../state';
import { STAR, SYMBOL_ART } from './art';
import { explain, explainDecay } from './explain';
import { Art } from './parts';
import { sidesOf } from './props';
import { t } from './messages';
import './log.css';

interface LogProps {
  rounds: PlayedRound[];
  isOver: boolean;
  sides: Pair<Slot>;
  names: Pair<string>;
}

function Legend(): VNode {
  return (
    <section class="wheels-legend">
      {[SYMBOL_ART.S, SYMBOL_ART.D, SYMBOL_ART.H, STAR].map((art, index) => (
        <p key={index}>
          <Art art={art} size={16} />
          {t.legend[index]}
        </p>
      ))}
    </section>
  );
}

function Round({ rounds, isOver, sides, names, index }: LogProps & { index: number }): VNode {
  const { events, after } = rounds[index]!;
  const goesOn = !(isOver && index === rounds.length - 1) && after.every(({ crown }) => crown > 0);
  return (
    <section>
      <h3>{t.round({ round: index + 1 })}</h3>
      {events.map((event, at) => (
        <p key={at} data-place={sides.indexOf(event.side)}>
          <bdi>{names[event.side]}</bdi> {explain(event)}
        </p>
      ))}
      <p>
        {t.checkCrowns({ left: after[sides[0]].crown, right: after[sides[1]].crown })}{' '}
        {goesOn && after.some(({ bulwark }) => bulwark > 0) && explainDecay()}
      </p>
    </section>
  );
}

function Pages(props: LogProps): VNode {
  const page = useRef<HTMLDivElement>(null);
  // After the dialog has opened, since until then nothing has a height.
  useLayoutEffect(() => queueMicrotask(() => page.current?.scrollTo(0, 1e6)), []);
  return (
    <div ref={page} class="wheels-log" role="log" aria-label={t.log} tabIndex={0}>
      <Legend />
      {props.rounds.map((_, index) => (
        <Round key={index} {...props} index={index} />
      ))}
    </div>
  );
}

const LogDialog = ({ onClose, ...props }: LogProps & { onClose(): void }): VNode => (
  <Modal class="wheels-modal" title={t.log} onClose={onClose}>
    <Pages {...props} />
  </Modal>
);

/** Every step of every round, one press away. A screen reader hears each round as it ends. */
export function Log(props: LogProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const last = props.rounds.length - 1;
  return (
    <>
      <button type="button" class="wheels-log-key" aria-label={t.log} onClick={() => setOpen(true)}>
        <Icon name="book" />
      </button>
      <div class="sr-only" aria-live="polite">
        {last >= 0 && <Round key={last} {...props} index={last} />}
      </div>
      {isOpen && <LogDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The log of a game that is over. */
export function LogButton({ view, names }: { view: View; names: Pair<string> }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" icon="book" label={t.log} onClick={() => setOpen(true)} />
      {isOpen && (
        <div class="wheels wheels-offstage">
          <LogDialog
            rounds={replay(lineUpsOf(view.board!), view.history, view)}
            isOver
            sides={sidesOf(view)}
            names={names}
            onClose={() => setOpen(false)}
          />
        </div>
      )}
    </>
  );
}
