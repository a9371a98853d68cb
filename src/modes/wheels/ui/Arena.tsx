import type { VNode } from 'preact';
import { classes } from '../../../ui';
import { SLOTS, type Board, type Pair, type Side, type Slot } from '../board';
import { MAX_BULWARK, MAX_CROWN } from '../figurines';
import { SYMBOLS } from '../panels';
import type { Outcome } from '../state';
import { CROWN, SYMBOL_ART } from './art';
import { Effects } from './Effects';
import type { Pose } from './figurineArt';
import { Art, FigurineArt, RankMark, Rolling } from './parts';
import { heroX, towerX, wallX } from './places';
import { strings } from './strings';
import type { Beat } from './usePlayback';
import './arena.css';

function poseIn({ event, stage }: Beat): Pose {
  switch (event.type) {
    case 'act':
      return 'windup';
    case 'hit':
    case 'drain':
      return stage === 'after' ? 'stand' : 'strike';
    case 'build':
      return 'strike';
    case 'rank':
    case 'fuse':
    case 'heal':
      return 'cheer';
    default:
      return 'stand';
  }
}

interface CampProps {
  side: Side;
  place: Slot;
  /** The present event, if it is this side's. */
  beat: Beat | null;
  /** Bricks that the showing panels would add. */
  planned: number;
  hasWon: boolean;
}

function Camp({ side, place, beat, planned, hasWon }: CampProps): VNode {
  const at = (x: number): { left: string } => ({ left: `${x}%` });
  return (
    <div class="wheels-camp" data-place={place}>
      <div
        class={classes(
          'wheels-tower',
          side.crown === 0 && 'wheels-fallen',
          side.crown <= 3 && 'wheels-cracked',
        )}
        style={at(towerX(place))}
      >
        <Art art={CROWN} size={33} class="wheels-crown" />
        <Rolling value={side.crown} max={MAX_CROWN} />
      </div>
      <div class="wheels-wall" style={at(wallX(place))}>
        {Array.from({ length: MAX_BULWARK }, (_, brick) => (
          <i
            key={brick}
            data-brick={
              brick < side.bulwark ? 'laid' : brick < side.bulwark + planned ? 'planned' : 'none'
            }
          />
        ))}
        <Rolling value={side.bulwark} max={MAX_BULWARK} />
      </div>
      {SLOTS.map((slot) => {
        const { figurine, rank } = side.heroes[slot];
        const own = beat?.event.hero === slot ? beat : null;
        return (
          <div
            key={slot}
            class="wheels-hero"
            style={at(heroX(place, slot))}
            data-event={own?.event.type}
          >
            <FigurineArt
              figurine={figurine}
              rank={rank}
              pose={hasWon ? 'cheer' : own ? poseIn(own) : 'stand'}
            />
            <span class="wheels-plinth" data-rank={rank}>
              <Art art={SYMBOL_ART[SYMBOLS[slot]]} size={11} />
              <RankMark rank={rank} />
            </span>
          </div>
        );
      })}
    </div>
  );
}

interface ArenaProps {
  board: Board;
  sides: Pair<Slot>;
  names: Pair<string>;
  beat: Beat | null;
  /** For the side on the left. */
  plannedBricks: number;
  outcome: Outcome | null;
}

export function Arena({ board, sides, names, beat, plannedBricks, outcome }: ArenaProps): VNode {
  const { stats } = strings();
  const label = sides.map(
    (side) =>
      `${names[side]}: ${stats.crown} ${board[side].crown}, ${stats.bulwark} ${board[side].bulwark}.`,
  );
  const hit = beat?.event.type === 'hit' ? beat.event : null;
  return (
    <div
      class="wheels-arena"
      role="img"
      aria-label={label.join(' ')}
      data-stage={hit && beat?.stage}
      data-target={hit?.target}
    >
      <div class="wheels-field" aria-hidden="true">
        <svg class="wheels-scenery" viewBox="0 0 480 100" preserveAspectRatio="xMidYMax slice">
          <path d="M-9 101V70h29v-6h18v-7h22v-6h26v7h16v8h30v8h34v7h40v-6h18v-8h16v-7h14v8h18v8h22v6h36v-9h24v-8h20v-9h18v-7h24v8h16v9h22v7h40v32z" />
          <path d="M62 24h52v-6h-10v-6H84v5H70v3h-8zM212 32h44v-5h-8v-6h-18v5h-18zM366 20h48v-5h-12V9h-20v6h-16z" />
        </svg>
        {SLOTS.map((place) => (
          <Camp
            key={place}
            side={board[sides[place]]}
            place={place}
            beat={beat?.event.side === sides[place] ? beat : null}
            planned={place === 0 ? plannedBricks : 0}
            hasWon={outcome?.winner === sides[place]}
          />
        ))}
        {beat && (
          <Effects key={beat.index} beat={beat} place={beat.event.side === sides[0] ? 0 : 1} />
        )}
      </div>
    </div>
  );
}
