import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accuracyOf, byMerit, complexityOf, wrongCells } from '../../src/pixels/compare';
import {
  areaAround,
  blockAt,
  cellAt,
  cellsBetween,
  columnOf,
  mirrorOf,
  resized,
  rowOf,
} from '../../src/pixels/paint';
import { EMPTY_PICTURE, emptyPicture } from '../../src/pixels/picture';
import {
  applyDrawing,
  leftOut,
  startDrawing,
  validSubmissions,
  viewDrawing,
} from '../../src/pixels/submission';
import { drawingPhase } from '../../src/kit/drawing';
import { isEveryoneDone } from '../../src/engine';
import { blob, draft, spoiled, submit } from './pictures';

function endsEarly(drawing, presence) {
  const { asked, done } = drawingPhase.waitsFor({ drawing });
  return isEveryoneDone(asked, done, { presence });
}

describe('painting', () => {
  test('a line joins its two ends without a gap', () => {
    const point = fc.tuple(fc.nat(7), fc.nat(7));
    const line = fc.property(point, point, (from, to) => {
      const cells = cellsBetween(from, to);
      expect([cells[0], cells.at(-1)]).toEqual([cellAt(...from), cellAt(...to)]);
      cells.slice(1).forEach((cell, index) => {
        const across = Math.abs(columnOf(cell) - columnOf(cells[index]));
        expect(Math.max(across, Math.abs(rowOf(cell) - rowOf(cells[index])))).toBe(1);
      });
    });
    fc.assert(line, { seed: 1 });
  });

  test('a line that leaves the canvas does not wrap into the next row', () => {
    expect(cellsBetween([6, 0], [11, 0])).toEqual([6, 7]);
    expect(cellsBetween([-1, -1], [-1, 9])).toEqual([]);
  });

  test('a fill stops at a diagonal and at the edge', () => {
    const diagonal = Array.from(EMPTY_PICTURE, (_, cell) => (cell % 9 === 0 ? 1 : 0)).join('');
    expect(areaAround(diagonal, 7)).toHaveLength(28);
    expect(areaAround(diagonal, 0)).toEqual([0]);
  });

  test('the mirror stays in its row', () => {
    expect([0, 3, 8, 63].map((cell) => mirrorOf(cell))).toEqual([7, 4, 15, 56]);
  });
});

describe('the large canvas', () => {
  test('lines, fills, the mirror and the thick brush know its edges', () => {
    expect(cellsBetween([14, 1], [19, 1], 16)).toEqual([30, 31]);
    expect(areaAround(('0'.repeat(9) + '1'.repeat(7)).repeat(16), 0)).toHaveLength(9 * 16);
    expect(mirrorOf(16, 16)).toBe(31);
    expect(blockAt(255, 16)).toEqual([238, 239, 254, 255]);
  });

  test('a picture survives being enlarged and shrunk, and a thin line survives shrinking', () => {
    expect(resized(resized(spoiled(blob(24), 7), 16), 8)).toBe(spoiled(blob(24), 7));
    expect(resized('0'.repeat(16) + '5'.repeat(16) + '0'.repeat(224), 8)).toBe(blob(8, '5'));
  });

  test('a drawing phase takes only pictures of its own size', () => {
    const apply = (side, picture) =>
      applyDrawing(startDrawing([1, 2], 0, 9000, side), { seat: 1, action: submit(picture) }, 5000);
    const large = resized(blob(9), 16);
    expect(apply(16, blob(9))).toEqual({ reason: 'wrong-size' });
    expect(apply(8, large)).toEqual({ reason: 'wrong-size' });
    expect(viewDrawing(apply(16, large), 2).mine.picture).toBe(emptyPicture(16));
    expect(leftOut(apply(16, large))).toEqual([2]);
  });
});

describe('a drawing phase', () => {
  const fresh = startDrawing([1, 2], 1000, 30_000);
  const apply = (drawing, seat, action, now) => applyDrawing(drawing, { seat, action }, now);
  const everyoneHere = () => 'here';

  test.each([
    ['too-few-cells', 1, blob(4), 10_000],
    ['too-early', 1, blob(5), 3999],
    ['late', 1, blob(5), 33_001],
    ['not-drawing', 3, blob(5), 10_000],
  ])('refuses with %s', (reason, seat, picture, now) => {
    expect(apply(fresh, seat, submit(picture), now)).toEqual({ reason });
  });

  test('takes 5 cells from 3 s on, and until 2 s after the timer', () => {
    const both = apply(apply(fresh, 1, submit(blob(5)), 4000), 2, submit(blob(6)), 33_000);
    expect(validSubmissions(both).map(({ tookMs }) => tookMs)).toEqual([3000, 30_000]);
  });

  test('a submission is final', () => {
    const once = apply(fresh, 1, submit(blob(5)), 5000);
    expect(apply(once, 1, draft(blob(9)), 6000)).toEqual({ reason: 'already-submitted' });
  });

  test('the last draft counts if it is valid', () => {
    let drawing = apply(fresh, 1, draft(blob(5)), 1500);
    drawing = apply(apply(drawing, 2, draft(blob(9)), 1500), 2, draft(blob(4)), 1600);
    expect(validSubmissions(drawing)).toEqual([{ seat: 1, picture: blob(5), tookMs: 30_000 }]);
  });

  test("a link's delay is not counted as drawing time", () => {
    const drawing = applyDrawing(
      fresh,
      { seat: 1, action: submit(blob(5)), reactionMs: 4700 },
      6000,
    );
    expect(validSubmissions(drawing)[0].tookMs).toBe(4700);
  });

  test.each([
    ['here', false],
    ['idle', true],
    ['away', true],
    ['left', true],
  ])('with the last artist %s, an early end is %s', (other, done) => {
    const drawing = apply(fresh, 1, submit(blob(5)), 5000);
    const presence = (seat) => (seat === 2 ? other : 'here');
    expect(endsEarly(drawing, presence)).toBe(done);
  });

  test('without any submission it runs to the end of the grace', () => {
    expect(endsEarly(fresh, () => 'away')).toBe(false);
    expect(endsEarly(fresh, everyoneHere)).toBe(false);
    expect(drawingPhase.deadline({ drawing: fresh })).toBe(33_000);
  });

  test('a draft shows only to its artist', () => {
    const drawing = apply(fresh, 1, draft(blob(9)), 2000);
    expect(viewDrawing(drawing, 1).mine).toEqual({ picture: blob(9), submitted: false });
    for (const other of [2, null])
      expect(viewDrawing(drawing, other)).toEqual(viewDrawing(fresh, other));
  });
});

describe('comparing', () => {
  test('accuracy is matching cells out of 64', () => {
    expect(accuracyOf(blob(24), blob(24))).toBe(100);
    expect(accuracyOf(blob(24), spoiled(blob(24), 16))).toBe(75);
    expect(wrongCells(blob(24), blob(26))).toEqual([24, 25]);
  });

  test('fewer than 5 painted cells score nothing', () => {
    expect(accuracyOf(blob(24), EMPTY_PICTURE)).toBe(0);
    expect(accuracyOf(blob(24), blob(4))).toBe(0);
    expect(accuracyOf(blob(24), blob(5))).toBe((45 / 64) * 100);
  });

  test('strict scoring counts only cells painted in either picture', () => {
    expect(accuracyOf(blob(20), blob(5), true)).toBe(25);
    expect(accuracyOf(blob(5), blob(10), true)).toBe(50);
  });

  test('accuracy comes before speed', () => {
    const [best, fast, slow] = [
      [90, 9000],
      [80, 4000],
      [80, 5000],
    ].map(([accuracy, tookMs]) => ({ accuracy, tookMs }));
    expect([slow, fast, best].sort(byMerit)).toEqual([best, fast, slow]);
  });

  test('colours, borders and lopsidedness each add complexity', () => {
    const plain = complexityOf(blob(16));
    expect(complexityOf(blob(8, '5').slice(0, 8) + blob(8, '6').slice(0, 56))).toBeGreaterThan(
      plain,
    );
    expect(complexityOf('55555555000000005'.padEnd(24, '5').padEnd(64, '0'))).toBeGreaterThan(
      plain,
    );
    expect(complexityOf('50000000'.repeat(8))).toBeGreaterThan(complexityOf(blob(8)));
  });
});
