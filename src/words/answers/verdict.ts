// How a typed answer can turn out. It stands apart from the matcher, which a lobby does not load.

/** The right word with that fault, the slightest first. Only strict marking finds the first two. */
export const FAULTS = ['capitals', 'forms', 'accent', 'spacing', 'article', 'slip'] as const;
export type Fault = (typeof FAULTS)[number];

export const VERDICTS = ['right', ...FAULTS, 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

export type Strictness = 'strict' | 'exact' | 'accents' | 'forgiving';

/** What an answer counts as. */
export const GRADES = ['right', 'forgiven', 'wrong'] as const;
export type Grade = (typeof GRADES)[number];

export const rank = (verdict: Verdict): number => VERDICTS.indexOf(verdict);

export const isFault = (verdict: Verdict | undefined): verdict is Fault =>
  FAULTS.some((fault) => fault === verdict);

export function gradeOf(verdict: Verdict, strictness: Strictness): Grade {
  if (!isFault(verdict)) return verdict;
  const isForgiven =
    strictness === 'forgiving' || (strictness === 'accents' && verdict === 'accent');
  return isForgiven ? 'forgiven' : 'wrong';
}
