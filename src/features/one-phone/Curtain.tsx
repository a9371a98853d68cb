import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useTrueFor } from '../../shell/frame/useTrueFor';
import { MASCOT } from '../../shell/page/mascot';
import { Avatar, Button, nameOf, PixelArt, playSound } from '../../ui';
import type { Sitting } from './sitting';
import { t } from './messages';

/** Longer than any burst of taps, and shorter than handing a phone over. */
const LOCKED_MS = 900;

interface CurtainProps {
  sitting: Sitting;
  onOpen(): void;
  onLookTogether(): void;
}

/** Names who gets the phone next. It shows nothing of the match. */
export function Curtain({ sitting, onOpen, onLookTogether }: CurtainProps): VNode {
  const { phone, player } = sitting;
  const { holder, round } = phone.voter === null ? phone : { holder: null, round: null };
  const name = holder === null ? null : nameOf(player(holder));
  const isUnlocked = useTrueFor(true, LOCKED_MS);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Not the button, which a key that is still held would press.
    heading.current!.focus();
    playSound(name === null ? 'reveal' : 'join');
  }, []);
  return (
    <div class="together-curtain" data-curtain={holder === null ? '' : player(holder).name}>
      <div class="together-next">
        {holder === null ? (
          <PixelArt art={MASCOT.happy} board={false} />
        ) : (
          <Avatar player={player(holder)} size="var(--face)" />
        )}
        <h2 ref={heading} tabIndex={-1}>
          {name === null ? t.everyone : t.passTo({ name, big: (text) => <b>{text}</b> })}
        </h2>
        {!round?.isPublic && <p>{round ? t.lookAway : t.everyoneHint}</p>}
        {round && round.order.length > 1 && (
          <p
            class="together-order"
            role="img"
            aria-label={t.order({ turn: round.turn + 1, turns: round.order.length })}
          >
            {round.order.map((seat, turn) => (
              <span key={seat} data-when={Math.sign(turn - round.turn)}>
                <Avatar player={player(seat)} />
              </span>
            ))}
          </p>
        )}
      </div>
      <div class="together-open">
        <Button variant="primary" size="lg" icon="eye" disabled={!isUnlocked} onClick={onOpen}>
          <span data-shortens>{name === null ? t.show : t.iAm({ name })}</span>
        </Button>
        {phone.hasSomethingForAll && (
          <Button variant="ghost" icon="people" disabled={!isUnlocked} onClick={onLookTogether}>
            {t.lookTogether}
          </Button>
        )}
      </div>
    </div>
  );
}
