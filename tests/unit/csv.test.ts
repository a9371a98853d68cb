import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCsv, toCsv, unescapeFormula } from '../../src/words/lists/csv';

const cell = fc.string({ unit: fc.constantFrom(...'ab ",;|\t\n=\'ü') });
const row = fc.array(cell, { minLength: 2, maxLength: 5 });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

function rowsOf(text, delimiter = ',') {
  const rows = [];
  readCsv(text, delimiter, (read) => rows.push(read) > 0);
  return rows;
}

test.each([',', ';', '\t', '|'])('reads what Papa Parse writes with %j', (delimiter) =>
  holds(
    fc.property(fc.array(row, { minLength: 1 }), fc.boolean(), (rows, quotes) => {
      const text = Papa.unparse(rows, { delimiter, quotes, newline: '\n' });
      const read = rowsOf(text, delimiter);
      expect(read.map(({ cells }) => cells)).toEqual(rows);
      expect(read.reduce((sum, { lineCount }) => sum + lineCount, 0)).toBe(text.split('\n').length);
    }),
  ),
);

test('writes what Papa Parse reads', () =>
  holds(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const { data, errors } = Papa.parse(toCsv(rows), { delimiter: ',', newline: '\r\n' });
      expect(errors).toEqual([]);
      expect(data.map((cells) => cells.map(unescapeFormula))).toEqual([...rows, ['']]);
    }),
  ));

test.each([
  ['a, "b, c" ,d', ['a', 'b, c', 'd']],
  ['5" nail,', ['5" nail', '']],
  ['a,"b,c', 'open-quote'],
  ['a,"b""', 'open-quote'],
  ['"hi" he said,b', 'stray-quote'],
])('reads %j as %j', (text, expected) => {
  const [{ fault, cells }] = rowsOf(text);
  expect(fault ?? cells).toEqual(expected);
});

test('starts no cell like a formula, and leaves numbers alone', () => {
  expect(toCsv([['=1+1', ' @x', '\tx', -3, 'a,b']])).toBe(
    `\ufeff"'=1+1","' @x","'\tx",-3,"a,b"\r\n`,
  );
});
