import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join('docs', file)),
];

const tokensOf = (text: string) => new MarkdownIt().parse(text, {});

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page: string): string[] {
  const tokens = tokensOf(readFileSync(page, 'utf8'));
  return tokens
    .filter((_, index) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) => content.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((heading) => heading.replaceAll(' ', '-'));
}

function brokenLinks(page: string, text = readFileSync(page, 'utf8')): string[] {
  return tokensOf(text)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((link) => decodeURI(String(link)))
    .filter((link) => {
      if (/^[a-z]+:/.test(link)) return false;
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
    });
}

test.each(PAGES)('every link in %s leads to a file and a heading that exist', (page) =>
  expect(brokenLinks(page)).toEqual([]),
);

test('a missing page, picture or heading is found', () => {
  const good = '[a](#limits) [b](docs/hosting.md#configjson) [c](https://example.org/#x)';
  const bad = '[d](gone.md) ![e](gone.png) [f](#gone) [g](docs/hosting.md#gone)';
  expect(brokenLinks('README.md', `${good} ${bad}`)).toEqual([
    'gone.md',
    'gone.png',
    '#gone',
    'docs/hosting.md#gone',
  ]);
});
