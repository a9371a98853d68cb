import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { FLOOR } from '../../scripts/floor.js';

/** What the project's own lint finds above the floor, if `text` stood in this file. */
async function above(filePath, text) {
  const [{ messages }] = await new ESLint().lintText(text, { filePath });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId.startsWith('floor/'))
    .map(({ message }) => message.split(' is missing')[0]);
}

test('the lint finds CSS above the floor', async () => {
  const sheet = `a:has(b):popover-open { height: 1dvh; top: calc(1cqw * cos(1deg)); --x: sqrt(4);
    grid-template-columns: subgrid; place-content: safe center; cursor: pointer; zoom: 2 }
    @starting-style { a { field-sizing: fixed } }`;
  expect(await above('src/app/app.css', sheet)).toEqual([
    ':popover-open',
    'cos()',
    'sqrt()',
    'grid-template-columns: subgrid',
    'place-content: safe',
    '@starting-style',
    'field-sizing',
    'field-sizing: fixed',
  ]);
});

test('the lint finds script above the floor, unless it is optional', async () => {
  const script = `[1].toSorted(); AbortSignal.any([]); Object.groupBy([], String); new Set().union(new Set());
    document.querySelector('a')?.checkVisibility(); requestIdleCallback(() => {});
    document.body.togglePopover?.(); ({ union: 1 }).union;`;
  expect(await above('src/ui/base/taps.ts', script)).toEqual([
    'AbortSignal.any',
    'Object.groupBy',
    'Set.union',
    'Element.checkVisibility',
    'requestIdleCallback',
  ]);
});

test('the message to old browsers must be ES5', async () =>
  expect(await above('public/unsupported.js', 'const a = 1;')).toEqual([
    expect.stringContaining('Parsing error'),
  ]));

test.each(['public/unsupported.js', 'src/app/site/en.json', 'README.md'])(
  '%s states the floor',
  (file) =>
    expect(readFileSync(file, 'utf8')).toContain(
      `Safari ${FLOOR.ios_saf}, Chrome ${FLOOR.chrome} or Firefox ${FLOOR.firefox}`,
    ),
);
