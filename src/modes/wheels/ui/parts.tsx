import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { classes, PixelArt } from '../../../ui';
import { RANKS, type Figurine, type Rank } from '../figurines';
import { figurineFrame, type Pose } from './figurineArt';

/** Without a size, the style sheet gives it one. */
export function Art({ art, size, ...rest }: { art: string; size?: number; class?: string }): VNode {
  return (
    <PixelArt art={art} size={size ? `${size}px` : undefined} board={false} class={rest.class} />
  );
}

/** Standing, it breathes: two frames that the style sheet shows in turn. */
export function FigurineArt({
  figurine,
  rank,
  pose = 'stand',
}: {
  figurine: Figurine;
  rank: Rank;
  pose?: Pose;
}): VNode {
  const frames = useMemo(() => {
    const poses: Pose[] = pose === 'stand' ? ['stand', 'breathe'] : [pose];
    return poses.map((each) => figurineFrame(figurine, rank, each));
  }, [figurine, rank, pose]);
  return (
    <span class="wheels-figurine" data-pose={pose}>
      {frames.map((frame, index) => (
        <PixelArt key={index} art={frame} />
      ))}
    </span>
  );
}

export function RankMark({ rank }: { rank: Rank }): VNode {
  return (
    <span class="wheels-rank" data-rank={rank} aria-hidden="true">
      {'I'.repeat(RANKS.indexOf(rank) + 1)}
    </span>
  );
}

/** A number that rolls to its next value, like a counter's wheel. */
export function Rolling({ value, max }: { value: number; max: number }): VNode {
  const strip = Array.from({ length: max + 1 }, (_, number) => number).join('\n');
  return (
    <span class="wheels-rolling" data-strip={strip} style={{ '--share': value / (max + 1) }} />
  );
}

interface KeyProps {
  main?: boolean;
  /** It keeps the keyboard's focus while it is off, which a disabled button would lose. */
  off?: boolean;
  shortcut?: string;
  press(): void;
  children: ComponentChildren;
}

export function Key({ main, off, shortcut, press, children }: KeyProps): VNode {
  return (
    <button
      type="button"
      class={classes('wheels-key', main && 'wheels-key-main')}
      aria-disabled={!!off}
      aria-keyshortcuts={shortcut}
      onClick={() => off || press()}
    >
      {children}
    </button>
  );
}
