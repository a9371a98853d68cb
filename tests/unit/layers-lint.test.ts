import { Linter } from 'eslint';
import { resolve } from 'node:path';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { folderCircles, layers } from '../../scripts/eslint-layers.js';

/** What the rule says if this file imported that path. */
function verdict(rule, file, path, statement = `import type { X } from '${path}';`) {
  const config = {
    files: ['**/*.{ts,tsx}'],
    languageOptions: { parser: tseslint.parser },
    plugins: { parlor: { rules: { rule } } },
    rules: { 'parlor/rule': 'error' },
  };
  return new Linter().verify(statement, config, resolve('src', file))[0]?.message ?? 'fine';
}

test.each([
  ['room/host/x.ts', '../../features/party/room', 'No import from room to room parts.'],
  ['shell/frame/x.tsx', '../../features/party', 'No import from shell to features.'],
  ['app/home/x.tsx', '../../features/party', 'No import from app to features.'],
  ['app/features.ts', '../features/party', 'fine'],
  ['features/party/room/x.ts', '../../../ui', 'No import from room parts to ui.'],
  ['features/party/room/x.ts', '../../classroom/room', 'party may not import classroom.'],
  ['modes/wheels/x.ts', '../cup/mode', 'wheels may not import cup.'],
  ['modes/wheels/x.ts', '../../kit/phases/ui', 'No import from mode rules to kit screens.'],
  ['modes/wheels/ui/x.tsx', '../../../kit/phases/ui', 'fine'],
  ['kit/phases/x.ts', '../../modes/wheels/mode', 'No import from kit rules to mode rules.'],
])('%s importing %s: %s', (file, path, expected) =>
  expect(verdict(layers, file, path)).toBe(expected),
);

test('an import that closes a circle of folders is barred, of types or on demand', () => {
  const circle = 'These folders import each other: room/model → room/protocol → room/model.';
  expect(verdict(folderCircles, 'room/model/x.ts', '../protocol/json')).toBe(circle);
  expect(verdict(folderCircles, 'room/model/x.ts', '', "import('../protocol/json')")).toBe(circle);
  expect(verdict(folderCircles, 'room/protocol/x.ts', '../model/room')).toBe('fine');
  expect(verdict(folderCircles, 'room/model/x.ts', '..')).toMatch(/room\/model → room → /);
});
