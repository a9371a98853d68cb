import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { Button, Icon, Modal, PlayerName } from '../../../ui';
import type { Pairing } from '../state';
import { roundName, type Props } from './wording';
import { t } from './messages';

function Side(props: Props & { seat: SeatId | null; pairing: Pairing }): VNode {
  const { seat, pairing, me, player } = props;
  if (seat === null) {
    return (
      <p class="cup-side muted">
        {pairing.by === 'bye' ? t.bye : <span class="sr-only">{t.undecided}</span>}
      </p>
    );
  }
  const hasWon = pairing.winner === seat;
  return (
    <p class="cup-side" data-me={seat === me} data-lost={pairing.winner !== null && !hasWon}>
      <PlayerName player={player(seat)} avatar />
      {hasWon && <Icon name="check" label={t.won} />}
    </p>
  );
}

interface BracketProps extends Props {
  /** The first round shown. */
  from: number;
  /** The place in the present round of the duel on screen. */
  featured?: number;
}

/** It scrolls where it does not fit, starting at this seat's latest pairing. */
export function Bracket({ from, featured, ...props }: BracketProps): VNode {
  const { view } = props;
  const box = useRef<HTMLDivElement>(null);
  const rounds = [...view.bracket.keys()].slice(from);
  useLayoutEffect(() => {
    const element = box.current!;
    const own = [...element.querySelectorAll<HTMLElement>('[data-me=true]')].at(-1);
    if (!own) return;
    const [frame, row] = [element.getBoundingClientRect(), own.getBoundingClientRect()];
    element.scrollBy(Math.max(0, row.right - frame.right), row.top - frame.top - frame.height / 2);
  }, [from]);
  return (
    <div ref={box} class="cup-bracket" role="group" aria-label={t.bracket} tabIndex={0}>
      <div style={{ '--pairings': view.bracket[from]!.length, '--rounds': rounds.length }}>
        {rounds.map((round) => (
          <section key={round} data-present={round === view.round}>
            <h2>{roundName(view, round)}</h2>
            <ol class="cup-round">
              {view.bracket[round]!.map((pairing, place) => (
                <li data-featured={round === view.round && place === featured}>
                  <div>
                    {pairing.sides.map((seat) => (
                      <Side {...props} seat={seat} pairing={pairing} />
                    ))}
                  </div>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}

/** Opens the whole bracket over whatever is on screen. */
export function BracketButton(props: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" icon="trophy" label={t.bracket} onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title={t.bracket} class="cup-whole" onClose={() => setOpen(false)}>
          <Bracket {...props} from={0} />
        </Modal>
      )}
    </>
  );
}
