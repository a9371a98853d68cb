import type { VNode } from 'preact';
import { FLIGHT_MS } from '../beats';
import { other, type Pair, type Slot } from '../board';
import { isRise, type RoundEvent } from '../events';
import { BLOCKED_BY } from '../figurines';
import { HEART, MISSILE_ART, SPARK, STAR } from './art';
import { Art } from './parts';
import { brickY, heroX, heroY, TOWER_TOP, towerX, wallX } from './places';
import { hasLanded, type Moment } from './usePlayback';
import { t } from './messages';

interface Spot {
  x: number;
  y: string;
}

/** A label that springs up. Those at one spot are stacked, and their like amounts added. */
interface Pop extends Spot {
  tone: 'harm' | 'help' | 'gold';
  art?: string;
  text: string;
  amount?: number;
}

interface Shot extends Spot {
  art: string;
  isLobbed: boolean;
}

const HAND_CELLS = 8;
const HEAD_CELLS = 19;

/** A shot flies at the height of the lowest brick that would stop it. */
const LANES: Partial<Record<string, number>> = {
  blade: BLOCKED_BY.warrior,
  fireball: BLOCKED_BY.mage,
  cog: BLOCKED_BY.engineer,
  arrow: BLOCKED_BY.archer,
};

const atHero = (place: Slot, hero: Slot, cells: number): Spot => ({
  x: heroX(place, hero),
  y: heroY(place, hero, cells),
});
const atTower = (place: Slot): Spot => ({ x: towerX(place), y: TOWER_TOP });
const atWall = (place: Slot): Spot => ({ x: wallX(place), y: brickY(2) });

function popOf(event: RoundEvent, place: Slot): Pop | null {
  const overHero = atHero(place, event.hero ?? 0, HEAD_CELLS);
  if (event.type === 'rank') return { ...overHero, tone: 'gold', text: t.ranks[event.rank] };
  if (event.type === 'fuse') return { ...overHero, tone: 'gold', art: MISSILE_ART.bomb, text: '!' };
  if (event.type === 'act' || event.amount === 0) return null;
  const gain = { tone: 'help', text: '+', amount: event.amount } as const;
  const loss = { tone: 'harm', text: '−', amount: event.amount } as const;
  switch (event.type) {
    case 'xp':
      return event.from === 'panels' ? { ...overHero, ...gain, tone: 'gold', art: STAR } : null;
    case 'energy':
      return { ...overHero, ...gain, art: SPARK };
    case 'build':
      return { ...atWall(place), ...gain };
    case 'heal':
      return { ...atTower(place), ...gain };
    case 'drain':
      return { ...atHero(other(place), event.victim, HEAD_CELLS), ...loss, art: SPARK };
    case 'hit':
      return { ...(event.target === 'crown' ? atTower : atWall)(other(place)), ...loss };
  }
}

function stacked(pops: Pop[]): Pop[][] {
  const stacks = new Map<number, Pop[]>();
  for (const pop of pops) {
    const stack = stacks.get(pop.x) ?? [];
    const like = stack.find(({ text, art }) => text === pop.text && art === pop.art);
    if (like?.amount) like.amount += pop.amount!;
    else stacks.set(pop.x, [...stack, pop]);
  }
  return [...stacks.values()];
}

function shotOf(event: RoundEvent, place: Slot): Shot | null {
  if (event.type === 'heal') return { ...atTower(place), art: HEART, isLobbed: true };
  if (event.type === 'drain')
    return { ...atHero(other(place), event.victim, HAND_CELLS), art: SPARK, isLobbed: true };
  if (event.type !== 'hit') return null;
  const lane = LANES[event.missile];
  const wallTop = event.after[other(event.side)].bulwark + event.amount;
  const isWall = event.target === 'bulwark';
  return {
    x: (isWall ? wallX : towerX)(other(place)),
    y: lane || isWall ? brickY((lane ?? wallTop) - 0.5) : TOWER_TOP,
    art: MISSILE_ART[event.missile],
    isLobbed: !lane,
  };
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

const placed = ({ x, y }: Spot): Record<string, string> => ({ '--x': `${x}%`, '--y': y });

function Flight(props: { event: RoundEvent; place: Slot; moment: Moment }): VNode | null {
  const { event, place, moment } = props;
  const shot = shotOf(event, place);
  if (!shot) return null;
  const from = atHero(place, event.hero!, HAND_CELLS);
  return (
    <>
      {event.type === 'hit' && hasLanded(moment) && (
        <span class="wheels-blot" style={placed(shot)} data-target={event.target}>
          {DROPS.map(([across, up, size]) => (
            <i style={{ insetInlineStart: `${across}px`, bottom: `${up}px`, width: `${size}px` }} />
          ))}
        </span>
      )}
      {(moment.stage === 'flight' || moment.stage === 'stop') && (
        <span
          class="wheels-missile"
          style={{
            ...placed(shot),
            '--from-x': `${from.x}%`,
            '--from-y': from.y,
            '--cells': Math.sqrt(shot.art.length),
          }}
          data-place={place}
          data-path={shot.isLobbed ? 'lob' : 'lane'}
          data-missile={event.type === 'hit' && event.missile}
        >
          <Art art={shot.art} />
        </span>
      )}
    </>
  );
}

export function Effects({ moment, sides }: { moment: Moment; sides: Pair<Slot> }): VNode {
  const slotOf = ({ side }: RoundEvent): Slot => (side === sides[0] ? 0 : 1);
  const landed = moment.stage === 'after' ? moment.events : [];
  // A rise says more than the XP that led to it.
  const isOutshone = ({ type, side, hero }: RoundEvent): boolean =>
    type === 'xp' && landed.some((one) => isRise(one) && one.side === side && one.hero === hero);
  const told = landed.filter((event) => !isOutshone(event));
  const stacks = stacked(told.flatMap((event) => popOf(event, slotOf(event)) ?? []));
  return (
    <div class="wheels-effects" style={{ '--flight': `${FLIGHT_MS}ms` }}>
      {moment.events.map((event, index) => (
        <Flight key={index} event={event} place={slotOf(event)} moment={moment} />
      ))}
      {stacks.map((stack) => (
        <span
          key={`at ${stack[0]!.x}`}
          class="wheels-pops"
          style={{ ...placed(stack[0]!), '--count': stack.length }}
        >
          {stack.map(({ tone, art, text, amount }) => (
            <span data-tone={tone}>
              {art && <Art art={art} size={14} />}
              {text}
              {amount}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
