import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SeatId } from '../../engine';
import { art } from '../../pixels/art';
import { Button, Icon, isHidden, nameOf, PixelArt, playSound, useBack } from '../../ui';
import type { RoomProps } from '../../shell/visit/context';
import { Chat, showsChatCard } from './Chat';
import { t } from './messages';
import './chat.css';

const REACTIONS = [
  '........ .RR..RR. RWIRRRRR RIRRRRRR RRRRRRRR .RRRRRR. ..RRRR.. ...RR...',
  '..YYYY.. .YYYYYY. YKKYYKKY CYYYYYYC CKWWWWKC YKKKKKKY .YKRRKY. ..YYYY..',
  '..YYYY.. .YYYYYY. YWKYYKWY YWWYYWWY YYYKKYYY YYYKKYYY .YYKKYY. ..YYYY..',
  '..YYYY.. .YYYYYY. YKKYYKKY YBYYYYBY YBYKKYBY YCKYYKCY .CYYYYC. ..YYYY..',
  '...R.... ...RR... .R.RRR.. .RRORR.R RROOORRR RROYYORR .ROYYOR. ..OYWO..',
  '....Y... ...YY... ...YY... BBYYYYYY BBYYYYAA BBYYYYYY BBYYYYAA BB.YYYY.',
].map(art);
const SMILE = '.######. #......# #.#..#.# #......# #.#..#.# #..##..# #......# .######.';

const SHOWN_MS = 2500;
const MOST_SHOWN = 12;

export function ReactButton({ context }: RoomProps): VNode {
  const [open, setOpen] = useState(false);
  const react = (index: number): void => {
    context.session.react(index);
    // Between matches it stays open for more; in one it must not cover the game.
    if (context.match) setOpen(false);
  };
  useEffect(() => setOpen(false), [context.match?.id]);
  useBack(open && (() => setOpen(false)));
  const hasChat = context.room.options.chat && !showsChatCard(context);
  return (
    <div onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}>
      <Button
        variant="ghost"
        label={hasChat ? t.reactOrChat : t.react}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {hasChat ? <Icon name="chat" /> : <Icon rows={SMILE} />}
      </Button>
      {open && (
        <div class="reaction-tray">
          <div class="reaction-choices" data-repeats>
            {REACTIONS.map((picture, index) => (
              <Button
                key={index}
                variant="ghost"
                label={t.reactions[index]}
                onClick={() => react(index)}
              >
                <PixelArt art={picture} board={false} size={2} />
              </Button>
            ))}
          </div>
          {hasChat && <Chat context={context} />}
        </div>
      )}
    </div>
  );
}

interface Rising {
  key: number;
  from: SeatId;
  reaction: number;
}

/** Reactions float up at the edge of every screen, and never take a tap. */
export function RisingReactions({ context }: RoomProps): VNode {
  const [rising, setRising] = useState<Rising[]>([]);
  useEffect(() => {
    let count = 0;
    return context.session.onReaction((from, reaction) => {
      if (isHidden(from) || !REACTIONS[reaction]) return;
      const item = { key: count++, from, reaction };
      playSound('pop');
      setRising((list) => [...list, item].slice(-MOST_SHOWN));
      setTimeout(() => setRising((list) => list.filter((other) => other !== item)), SHOWN_MS);
    });
  }, [context.session]);
  return (
    <div class="reactions" aria-hidden="true">
      {rising.map(({ key, from, reaction }) => (
        <div key={key} data-reaction={reaction} style={{ '--lane': key % 3, '--row': key % 4 }}>
          <PixelArt art={REACTIONS[reaction]!} board={false} size={2.5} />
          <bdi>{nameOf(context.player(from))}</bdi>
        </div>
      ))}
    </div>
  );
}
