import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readRow, toCsv, unescapeFormula } from '../../src/words/csv';

const cell = fc.string({ unit: fc.constantFrom(...'ab ",;|\t\n=\'ü') });
const row = fc.array(cell, { minLength: 2, maxLength: 5 });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

test.each([',', ';', '\t', '|'])('reads what Papa Parse writes with %j', (delimiter) =>
  holds(
    fc.property(row, fc.boolean(), (cells, quotes) => {
      expect(readRow(Papa.unparse([cells], { delimiter, quotes }), delimiter)).toEqual(cells);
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
  ['', ['']],
  ['a,"b,c', 'open-quote'],
  ['a,"b""', 'open-quote'],
  ['"hi" he said,b', 'malformed'],
  ['a,b\nc,d', 'malformed'],
])('reads %j as %j', (text, expected) => expect(readRow(text, ',')).toEqual(expected));
