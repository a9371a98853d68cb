import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon, isHidden, Modal, PlayerName, playSound, say } from '../../../ui';
import type { Miss } from '../state';
import { LIBRARY } from '../words';
import type { PhaseProps } from './parts';
import { strings } from './strings';

type Props = PhaseProps<'guessing'>;

const newestFirst = (misses: readonly Miss[]): Miss[] => misses.toSorted((a, b) => b.id - a.id);

/** Bots guess in English, and each device shows that in its own language. */
function textOf({ seat, text }: Miss, { player }: Props): string {
  if (text === null || isHidden(seat)) return strings().hiddenGuess;
  const word = player(seat).bot && LIBRARY.find(({ name }) => name.en === text);
  return word ? say(word.name) : text;
}

/** Wrong guesses as they come, and among them who got it. */
export function Feed(props: Props): VNode {
  const { view, me, player } = props;
  const misses = newestFirst(view.misses);
  const t = strings();
  // The view does not say how solves and misses interleave, so each solve is filed as it is seen.
  const solvedAfter = useRef(new Map<number, number>()).current;
  for (const { seat } of view.solved) {
    if (!solvedAfter.has(seat)) solvedAfter.set(seat, (misses[0]?.id ?? -1) + 0.5);
  }
  const latestSolver = view.solved.at(-1)?.seat;
  useEffect(() => {
    if (latestSolver !== undefined) playSound(latestSolver === me ? 'correct' : 'join');
  }, [latestSolver]);

  const lines = [
    ...view.solved
      .toReversed()
      .map(({ seat }) => ({ id: solvedAfter.get(seat)!, seat, miss: null })),
    ...misses.map((miss) => ({ ...miss, miss })),
  ].sort((a, b) => b.id - a.id);
  return (
    <div class="guesser-feed" role="log" aria-label={t.guesses}>
      {lines.length === 0 && <p class="muted">{t.noGuesses}</p>}
      {lines.map(({ id, seat, miss }) => (
        <p key={`${id}:${seat}`} class={miss ? undefined : 'guesser-hit'}>
          {!miss && <Icon name="check" />}
          <PlayerName player={player(seat)} tag={false} />
          <bdi class="guesser-said">{miss ? textOf(miss, props) : t.gotIt}</bdi>
        </p>
      ))}
    </div>
  );
}

/** The owner's way to hide a guess or the drawing. */
export function Moderation(props: Props): VNode | null {
  const { view, isOwner, tv, player, send } = props;
  // The list stands still while it is open, so that no new guess slides under the finger.
  const [newest, setNewest] = useState<number | null>(null);
  const misses = newestFirst(view.misses).filter(({ text }) => text !== null);
  const t = strings();
  if (!isOwner || tv) return null;
  return (
    <>
      <Button
        variant="ghost"
        icon="eye-off"
        label={t.moderate}
        onClick={() => setNewest(misses[0]?.id ?? -1)}
      />
      {newest !== null && (
        <Modal title={t.moderate} onClose={() => setNewest(null)}>
          <div class="stack">
            <Button
              variant="danger"
              onClick={() => send({ type: 'hide-drawing', turn: view.turn, hidden: true })}
            >
              {t.hideDrawing}
            </Button>
            {misses
              .filter(({ id }) => id <= newest)
              .map((miss) => (
                <div key={miss.id} class="guesser-moderated">
                  <PlayerName player={player(miss.seat)} tag={false} />
                  <bdi class="guesser-said">{textOf(miss, props)}</bdi>
                  <Button
                    icon="eye-off"
                    label={t.hideGuess(textOf(miss, props))}
                    onClick={() => send({ type: 'hide-guess', id: miss.id })}
                  />
                </div>
              ))}
          </div>
        </Modal>
      )}
    </>
  );
}
