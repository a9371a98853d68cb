import type { SeatId } from '../../../../engine';

/** How a word went for a player. One letter each keeps 100 players' history small. */
export const MARKS = {
  right: 'r',
  forgiven: 'f',
  /** After a near miss. */
  rightAgain: 'n',
  forgivenAgain: 'o',
  wrong: 'w',
  silent: 's',
  absent: 'a',
  /** A team-mate picked. */
  teamRight: 't',
  teamWrong: 'm',
  notAsked: '-',
} as const;
export type Mark = (typeof MARKS)[keyof typeof MARKS];
export type Marks = Map<SeatId, Mark>;

export const isMiss = (mark: string | undefined): boolean =>
  mark === MARKS.wrong || mark === MARKS.silent;

/** Only this counts in a share of right answers. */
export const isRightAtOnce = (mark: string | undefined): boolean =>
  mark === MARKS.right || mark === MARKS.forgiven;

export const isSecondTry = (mark: string | undefined): boolean =>
  mark === MARKS.rightAgain || mark === MARKS.forgivenAgain;

export const isForgiven = (mark: string | undefined): boolean =>
  mark === MARKS.forgiven || mark === MARKS.forgivenAgain;

/** Good enough for a contest: it scores, and keeps a player in. */
export const isPass = (mark: string | undefined): boolean =>
  isRightAtOnce(mark) || isSecondTry(mark);

export const hasAnswered = (mark: string | undefined): boolean =>
  isPass(mark) || mark === MARKS.wrong;

export const wasAsked = (mark: string | undefined): boolean =>
  hasAnswered(mark) || mark === MARKS.silent;

/** A team's wrong pick is nobody else's mistake, but the word is worth learning for all. */
export const needsReview = (mark: string | undefined): boolean =>
  isMiss(mark) || isSecondTry(mark) || mark === MARKS.teamWrong;

export const countMisses = (marks: string): number => [...marks].filter(isMiss).length;

export const missedBy = (marks: Marks): SeatId[] =>
  [...marks.keys()].filter((seat) => isMiss(marks.get(seat)));
