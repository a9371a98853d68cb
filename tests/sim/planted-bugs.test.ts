import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLANTED_BUGS } from './planted-bugs';

test.each(PLANTED_BUGS)('there is one place to plant the bug that $name', ({ file, from }) =>
  expect(readFileSync(`src/${file}`, 'utf8').split(from)).toHaveLength(2),
);
