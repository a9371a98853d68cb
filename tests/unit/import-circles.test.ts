import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseCircular, parseDependencyTree } from 'dpdm';
import { expect, onTestFinished, test } from 'vitest';

// ESLint's cycle rules pass over `import type`, so dpdm reads the imports.
async function circlesIn(cwd) {
  const tree = await parseDependencyTree('**/*.{ts,tsx}', { cwd, context: cwd });
  return parseCircular(tree).map((files) => files.join(' → '));
}

test('no source file imports itself through others', async () => {
  expect(await circlesIn(join(import.meta.dirname, '../../src'))).toEqual([]);
});

test('a circle is found even if it carries only types', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'circle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.ts'), "import type { B } from './b'; export type A = B[];");
  writeFileSync(join(folder, 'b.tsx'), "import type { A } from './a'; export type B = { a: A };");
  expect(await circlesIn(folder)).toHaveLength(1);
});
