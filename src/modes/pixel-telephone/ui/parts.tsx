import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { chainShelf, keepChain, type KeptChain } from '../../../storage/gallery';
import { Button, isHidden, isPictureHidden, nameOf, playSound, toast } from '../../../ui';
import { PaintedPicture } from '../../../kit/drawing/ui';
import { chainImage, offerImage } from '../../../kit/pictures/ui';
import type { ScreenProps } from '../../../kit/screens';
import { TypedLine } from '../../../kit/writing/ui';
import { isPicture, type Action, GAME_TITLE } from '../state';
import type { ShownStep, View, ViewOf } from '../view';
import { t } from './messages';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;
export type Screen = ScreenProps<unknown, Action>;

export const authorName = ({ player }: Pick<Screen, 'player'>, seat: SeatId | null): string =>
  seat === null ? t.house : nameOf(player(seat));

interface WorkProps {
  screen: Screen;
  step: ShownStep;
  share?: number;
}

/** A picture in its frame, or a line in its speech bubble. */
export function Work({ screen, step: { work, seat }, share }: WorkProps): VNode {
  return isPicture(work) ? (
    <div class="telephone-picture">
      <PaintedPicture
        picture={work}
        seat={seat}
        share={share}
        label={t.pictureBy({ name: authorName(screen, seat) })}
      />
    </div>
  ) : (
    <p class="telephone-bubble">
      <TypedLine line={work} seat={seat} share={share} />
    </p>
  );
}

/** Without what is hidden, for everyone or on this device. */
function keepsakeOf(
  screen: Pick<Screen, 'matchId' | 'player'>,
  chain: number,
  steps: ShownStep[],
): KeptChain {
  const shown = steps.flatMap(({ seat, work }) =>
    work === null || isHidden(seat ?? -1) || (isPicture(work) && isPictureHidden(work))
      ? []
      : [{ name: authorName(screen, seat), work }],
  );
  const first = shown[0]?.work ?? null;
  const title = first === null || isPicture(first) ? GAME_TITLE : first;
  return { id: `${screen.matchId}:${chain}`, title, steps: shown, keptAt: Date.now() };
}

let keeping: Promise<unknown> = Promise.resolve();

/** A chain that the player has added to is theirs, and is kept without asking. */
export function keepIfOwn(
  screen: Pick<Screen, 'me' | 'matchId' | 'player'>,
  chain: number,
  steps: ShownStep[],
): void {
  if (screen.me !== null && steps.some(({ seat }) => seat === screen.me))
    keeping = keepChain(keepsakeOf(screen, chain, steps));
}

export function KeepChain(props: { screen: Screen; chain: number; steps: ShownStep[] }): VNode {
  const keepsake = keepsakeOf(props.screen, props.chain, props.steps);
  const [isKept, setKept] = useState(false);
  useEffect(() => {
    // It may be on its way to the shelf at this moment.
    void keeping
      .then(() => chainShelf.atHand.value(keepsake.id))
      .then((kept) => kept && setKept(true));
  }, []);
  const keep = (): void => {
    setKept(true);
    playSound('pop');
    toast(t.keptToast, 'success');
    void chainShelf.put(keepsake.id, keepsake);
  };
  const isEmpty = keepsake.steps.length === 0;
  return (
    <div class="row telephone-keep">
      <Button size="sm" icon={isKept ? 'check' : 'picture'} disabled={isEmpty} onClick={keep}>
        {isKept ? t.kept : t.keep}
      </Button>
      <Button
        size="sm"
        icon="download"
        disabled={isEmpty}
        onClick={() => offerImage(chainImage(keepsake), 'share')}
      >
        {t.strip}
      </Button>
    </div>
  );
}
