import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../../../ui';
import { isFromPanels } from '../beats';
import { SLOTS, type Board, type Pair, type Side, type Slot } from '../board';
import { isRise, type RoundEvent } from '../events';
import { MAX_BULWARK, MAX_CROWN } from '../figurines';
import { SYMBOLS } from '../panels';
import type { Outcome } from '../state';
import { CROWN, SYMBOL_ART } from './art';
import { Effects } from './Effects';
import type { Pose } from './figurineArt';
import { Art, FigurineArt, RankMark, Rolling } from './parts';
import { heroX, isOuter, towerX, wallX } from './places';
import type { Moment, Stage } from './usePlayback';
import { t } from './messages';
import './arena.css';

/** `deeds` are what this hero does in the present beat. */
function poseIn(deeds: RoundEvent[], stage?: Stage): Pose {
  if (stage === 'after') return deeds.some(isRise) ? 'cheer' : 'stand';
  if (deeds.every(isFromPanels)) return 'stand';
  if (stage === 'windup') return 'windup';
  return deeds.some(({ type }) => type === 'heal') ? 'cheer' : 'strike';
}

interface CampProps {
  side: Side;
  place: Slot;
  /** This side's events in the present beat. */
  deeds: RoundEvent[];
  stage?: Stage;
  /** Bricks that the showing panels would add. */
  planned: number;
  hasWon: boolean;
}

function Camp({ side, place, deeds, stage, planned, hasWon }: CampProps): VNode {
  const at = (x: number): { insetInlineStart: string } => ({ insetInlineStart: `${x}%` });
  return (
    <div class="wheels-camp" data-place={place}>
      <div class="wheels-terrace" />
      <div
        class={classes(
          'wheels-tower',
          side.crown === 0 && 'wheels-fallen',
          side.crown <= 3 && 'wheels-cracked',
        )}
        style={at(towerX(place))}
      >
        <Art art={CROWN} class="wheels-crown" />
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
        const own = deeds.filter(({ hero }) => hero === slot);
        return (
          <div
            key={slot}
            class="wheels-hero"
            style={at(heroX(place, slot))}
            data-outer={isOuter(place, slot)}
            data-shines={stage === 'after' ? own.some(isRise) : !own.every(isFromPanels)}
          >
            <FigurineArt
              figurine={figurine}
              rank={rank}
              pose={hasWon ? 'cheer' : poseIn(own, stage)}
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
  moment: Moment | null;
  /** For the side on the left. */
  plannedBricks: number;
  outcome: Outcome | null;
  /** Hangs in the sky. */
  children: ComponentChildren;
}

export function Arena(props: ArenaProps): VNode {
  const { board, sides, names, moment, plannedBricks, outcome } = props;
  const { stats } = t;
  const label = sides.map(
    (side) =>
      `${names[side]}: ${stats.crown} ${board[side].crown}, ${stats.bulwark} ${board[side].bulwark}.`,
  );
  const events = moment?.events ?? [];
  const targets = events.flatMap((event) => (event.type === 'hit' ? [event.target] : []));
  return (
    <div
      class="wheels-arena"
      data-stage={targets.length > 0 ? moment?.stage : undefined}
      data-hard={targets.includes('crown')}
    >
      <div class="wheels-field" role="img" aria-label={label.join(' ')}>
        <svg class="wheels-clouds" viewBox="0 0 480 40" preserveAspectRatio="xMidYMid slice">
          <path d="M62 24h52v-6h-10v-6H84v5H70v3h-8zM212 36h44v-5h-8v-6h-18v5h-18zM366 20h48v-5h-12V9h-20v6h-16z" />
        </svg>
        <svg class="wheels-hills" viewBox="0 45 480 55" preserveAspectRatio="none">
          <path d="M-9 101V70h29v-6h18v-7h22v-6h26v7h16v8h30v8h34v7h40v-6h18v-8h16v-7h14v8h18v8h22v6h36v-9h24v-8h20v-9h18v-7h24v8h16v9h22v7h40v32z" />
        </svg>
        {SLOTS.map((place) => (
          <Camp
            key={place}
            side={board[sides[place]]}
            place={place}
            deeds={events.filter(({ side }) => side === sides[place])}
            stage={moment?.stage}
            planned={place === 0 ? plannedBricks : 0}
            hasWon={outcome?.winner === sides[place]}
          />
        ))}
        {moment && <Effects key={`beat ${moment.index}`} moment={moment} sides={sides} />}
      </div>
      {props.children}
    </div>
  );
}
