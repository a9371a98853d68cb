import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

/** The lines that the project's own rules for styles would bar, if they stood in this file. */
async function barred(filePath: string, lines: string[]) {
  const [{ messages }] = await new ESLint().lintText(lines.join('\n'), { filePath });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId.startsWith('styles/'))
    .map(({ line }) => lines[line - 1]);
}

test('the lint bars a size query without a name', async () => {
  const bad = [
    '@media (min-width: 44rem) {}',
    '@media (--wide) and (height < 20rem) {}',
    '@media (orientation: landscape) {}',
    '@media (--misspelt) {}',
  ];
  const good = ['@media (--wide) and (not (--low)) {}', '@media print, (hover: hover) {}'];
  expect(await barred('src/app/app.css', [...bad, ...good])).toEqual(bad);
});

test('the lint bars a container query with a threshold of its own', async () => {
  const bad = [
    '@container stage (aspect-ratio > 1.15) {}',
    '@container (20rem < width < 27rem) {}',
  ];
  const good = ['@container (aspect-ratio > 1.2) and (height < 26rem) { a { top: 27rem } }'];
  expect(await barred('src/app/app.css', [...bad, ...good])).toEqual(bad);
});

test('the lint bars left and right in a sheet', async () => {
  const bad = [
    'a { left: 0 }',
    'a { margin-right: 0 }',
    'a { border-top-left-radius: 0 }',
    'a { text-align: right }',
    'a { padding: 0 calc(1px + 1em) 0 1px }',
  ];
  const good = [
    'a { inset-inline-start: 0; grid-area: left; --left: 0; margin: 0 1px 2px 1px }',
    'a { padding-left: env(safe-area-inset-left) }',
  ];
  expect(await barred('src/app/app.css', [...bad, ...good])).toEqual(bad);
});

test('the lint bars left and right in an inline style', async () => {
  const bad = ['<a style={{ marginLeft: 0 }} />;', "<a style={{ textAlign: 'right' }} />;"];
  const good = ["<a style={{ insetInlineStart: 0, '--left': 0 }} />;"];
  expect(await barred('src/ui/atoms/Icon.tsx', [...bad, ...good])).toEqual(bad);
});
