import { expect, test } from 'vitest';
import { FIGURINES, RANKS } from '../../src/modes/wheels/figurines';
import { figurineFrame, POSES } from '../../src/modes/wheels/ui/figurineArt';

test('every figurine has five different frames, and looks different at each rank', () => {
  const frames = FIGURINES.flatMap((figurine) =>
    RANKS.flatMap((rank) => POSES.map((pose) => figurineFrame(figurine, rank, pose))),
  );
  expect(new Set(frames).size).toBe(6 * 3 * 5);
});
