// How a typed answer can turn out. It stands apart from the matcher, which a lobby does not load.

/** The best first. `accent`, `slip` and `article` are the right word with that fault. */
export const VERDICTS = ['right', 'accent', 'slip', 'article', 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

export type Strictness = 'lenient' | 'accents' | 'exact';

const WORST_PASS: Record<Strictness, Verdict> = {
  lenient: 'article',
  accents: 'accent',
  exact: 'right',
};

export const rank = (verdict: Verdict): number => VERDICTS.indexOf(verdict);

export const passes = (verdict: Verdict, strictness: Strictness): boolean =>
  rank(verdict) <= rank(WORST_PASS[strictness]);
