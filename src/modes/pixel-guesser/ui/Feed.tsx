import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { Button, Icon, isHidden, Modal, PlayerName, playSound } from '../../../ui';
import type { Miss } from '../state';
import { wordingOf } from '../../../ui/phrases';
import type { PhaseProps } from './parts';
import { t } from './messages';

type Props = PhaseProps<'guessing'>;

const newestFirst = (misses: readonly Miss[]): Miss[] => misses.toSorted((a, b) => b.id - a.id);

const textOf = ({ seat, text }: Miss): string =>
  text === null || isHidden(seat) ? t.hiddenGuess : wordingOf(text);

/** Wrong guesses as they come, and among them who got it and the viewer's own close one. */
export function Feed(props: Props): VNode {
  const { view, me, player } = props;
  const misses = newestFirst(view.misses);
  // The view does not say where the other lines fall among the misses, so each is filed as it is seen.
  const filed = useRef(new Map<string, number>()).current;
  const file = (key: string): { key: string; order: number } => {
    if (!filed.has(key)) filed.set(key, (misses[0]?.id ?? -1) + 1 - 1 / (filed.size + 2));
    return { key, order: filed.get(key)! };
  };
  const latestSolver = view.solved.at(-1)?.seat;
  useEffect(() => {
    if (latestSolver !== undefined) playSound(latestSolver === me ? 'correct' : 'join');
  }, [latestSolver]);

  const nameAt = (seat: SeatId): VNode => <PlayerName player={player(seat)} />;
  const lines = [
    ...view.solved.map(({ seat }) => ({
      ...file(`solved ${seat}`),
      class: 'guesser-hit',
      content: (
        <>
          <Icon name="check" />
          {t.gotIt({
            player: () => nameAt(seat),
            rest: (words) => <span class="guesser-said">{words}</span>,
          })}
        </>
      ),
    })),
    ...misses.map((miss) => ({
      key: `miss ${miss.id}`,
      order: miss.id,
      class: undefined,
      content: (
        <>
          {nameAt(miss.seat)}
          <span class="guesser-said">
            <bdi>{textOf(miss)}</bdi>
          </span>
        </>
      ),
    })),
    ...(view.close === null ? [] : [view.close]).map((text) => ({
      ...file(`close ${text}`),
      class: 'guesser-close',
      content: t.close({ guess: text }),
    })),
  ].sort((a, b) => b.order - a.order);
  return (
    <div class="guesser-feed" role="log" aria-label={t.guesses}>
      {lines.length === 0 && <p class="muted">{t.noGuesses}</p>}
      {lines.map((line) => (
        <p key={line.key} class={line.class}>
          {line.content}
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
              onClick={() => send({ type: 'hide', kind: 'picture', id: view.turn, hidden: true })}
            >
              {t.hideDrawing}
            </Button>
            {misses
              .filter(({ id }) => id <= newest)
              .map((miss) => (
                <div key={miss.id} class="guesser-moderated">
                  <PlayerName player={player(miss.seat)} />
                  <bdi class="guesser-said">{textOf(miss)}</bdi>
                  <Button
                    icon="eye-off"
                    label={t.hideGuess({ guess: textOf(miss) })}
                    onClick={() => send({ type: 'hide', kind: 'line', id: miss.id, hidden: true })}
                  />
                </div>
              ))}
          </div>
        </Modal>
      )}
    </>
  );
}
