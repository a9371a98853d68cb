import type { VNode } from 'preact';
import { other, type Slot } from '../board';
import type { RoundEvent } from '../events';
import { BLOCKED_BY } from '../figurines';
import { HEART, MISSILE_ART, SPARK } from './art';
import { Art } from './parts';
import { BRICK, HAND_HEIGHT, heroX, TOWER_TOP, towerX, wallX } from './places';
import { strings } from './strings';
import { flightMs, type Beat } from './usePlayback';

interface Effect {
  x: number;
  y: number;
  text: string;
  tone: 'harm' | 'help' | 'gold';
  /** What flies there from the hero, and whether it goes in a high arc. */
  flyer?: { art: string; isLobbed: boolean };
}

const ABOVE_HERO = 62;

/** A shot flies at the height of the lowest brick that would stop it. */
const LANES: Partial<Record<string, number>> = {
  blade: BLOCKED_BY.warrior,
  fireball: BLOCKED_BY.mage,
  cog: BLOCKED_BY.engineer,
  arrow: BLOCKED_BY.archer,
};

function effectOf(event: RoundEvent, place: Slot): Effect | null {
  const t = strings();
  const overHero = { x: heroX(place, event.hero ?? 0), y: ABOVE_HERO };
  switch (event.type) {
    case 'xp':
      return { ...overHero, text: `+${event.amount} ${t.xp}`, tone: 'gold' };
    case 'energy':
      return { ...overHero, text: `+${event.amount}`, tone: 'help' };
    case 'rank':
      return { ...overHero, text: t.ranks[event.rank], tone: 'gold' };
    case 'act':
    case 'fuse':
      return { ...overHero, text: '!', tone: 'gold' };
    case 'build':
      return { x: wallX(place), y: ABOVE_HERO, text: `+${event.amount}`, tone: 'help' };
    case 'heal':
      return {
        x: towerX(place),
        y: TOWER_TOP,
        text: `+${event.amount}`,
        tone: 'help',
        flyer: { art: HEART, isLobbed: true },
      };
    case 'drain':
      return {
        x: heroX(other(place), event.victim),
        y: HAND_HEIGHT + 12,
        text: `−${event.amount}`,
        tone: 'harm',
        flyer: { art: SPARK, isLobbed: true },
      };
    case 'hit': {
      const lane = LANES[event.missile];
      const wallTop = event.after[other(event.side)].bulwark + event.amount;
      const isWall = event.target === 'bulwark';
      return {
        x: (isWall ? wallX : towerX)(other(place)),
        y: lane || isWall ? ((lane ?? wallTop) - 0.5) * BRICK : TOWER_TOP + 8,
        text: `−${event.amount}`,
        tone: 'harm',
        flyer: { art: MISSILE_ART[event.missile], isLobbed: !lane },
      };
    }
  }
}

/** Drops of ink around a hit: offset across, offset up and size. */
const DROPS = [
  [0, 0, 26],
  [-13, 8, 12],
  [12, 11, 14],
  [15, -6, 9],
  [-10, -9, 10],
  [-22, 16, 5],
  [4, 24, 6],
  [25, 18, 4],
];

export function Effects({
  beat: { event, stage },
  place,
}: {
  beat: Beat;
  place: Slot;
}): VNode | null {
  const effect = effectOf(event, place);
  if (!effect) return null;
  const { x, y, text, tone, flyer } = effect;
  const style = {
    '--from-x': `${heroX(place, event.hero ?? 0)}%`,
    '--from-y': `${HAND_HEIGHT}px`,
    '--x': `${x}%`,
    '--y': `${y}px`,
    '--flight': `${flightMs(event)}ms`,
  };
  return (
    <div class="wheels-effects" style={style} data-place={place}>
      {event.type === 'hit' && stage !== 'flight' && (
        <span class="wheels-blot" data-target={event.target}>
          {DROPS.map(([across, up, size]) => (
            <i style={{ left: `${across}px`, bottom: `${up}px`, width: `${size}px` }} />
          ))}
        </span>
      )}
      {flyer && stage !== 'after' && (
        <span
          class="wheels-missile"
          data-path={flyer.isLobbed ? 'lob' : 'lane'}
          data-missile={event.type === 'hit' && event.missile}
        >
          <Art art={flyer.art} size={Math.sqrt(flyer.art.length) * 2.5} />
        </span>
      )}
      {event.type === 'fuse' && <Art art={MISSILE_ART.bomb} size={27} class="wheels-lit" />}
      {stage === 'after' && (
        <span class="wheels-pop" data-tone={tone}>
          {(event.type === 'energy' || event.type === 'drain') && <Art art={SPARK} size={16} />}
          {text}
        </span>
      )}
    </div>
  );
}
