import * as v from 'valibot';
import type { ChoiceSetting, ValuesOf } from '../../../engine';
import { isTyped, type Deck } from '../../../words/decks/entry';
import { PARTS_OF_SPEECH, WORD_LANGUAGES, WORD_LEVELS } from '../../../words/word';
import { wordSoloCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import { levelsFrom, risenLevel } from '../shared/model/content';
import { isSecondTry, MARKS, missedBy } from '../shared/model/marks';
import { COMMON_SETTINGS, count, seconds, toggle } from '../shared/model/settings';
import { Count, type Game } from '../shared/model/state';
import { answerAlone, tally } from '../shared/steps/answers';
import { answeringBot, afterThinking, thinkingMs } from '../shared/steps/bot';
import { ask, drawQuestion, enter, PATIENCE_MS, skipCountdown } from '../shared/steps/questions';
import { askInReview } from './review';
import {
  askInStudy,
  playFlashcard,
  progressOf,
  scoreStudy,
  startStudy,
  StudySchema,
} from './study';

export const SOLO_KINDS = ['study', 'classic', 'marathon', 'timed', 'review'] as const;
export type SoloKind = (typeof SOLO_KINDS)[number];

export const MARATHON_LIVES = 3;
export const TIMED_PENALTY_MS = 5000;
const RIGHT_PER_LEVEL = 10;
const MAX_STREAK_BONUS = 10;
const MAX_QUESTIONS = 500;

const kind = {
  kind: 'choice',
  default: 'classic',
  options: ['study', 'classic', 'marathon', 'timed', 'review'],
} as const satisfies ChoiceSetting;

export const SOLO_SETTINGS = {
  kind,
  ...COMMON_SETTINGS,
  revealSeconds: { ...COMMON_SETTINGS.revealSeconds, default: 2 },
  questions: count(10, 50),
  allLanguages: toggle(true),
  timedSeconds: seconds(60, 10, 300),
};
export type SoloSettings = ValuesOf<typeof SOLO_SETTINGS>;

const OwnSchema = v.object({
  id: v.nullish(v.string()),
  /** How many words the run has at most. */
  length: Count,
  lives: Count,
  /** Timed: what is left on the clock, which stands still during a reveal. */
  clockMs: Count,
  answered: Count,
  streak: Count,
  bestStreak: Count,
  /** The points for the last word. */
  gained: Count,
  /** Nobody answered for minutes where there is no clock. */
  deserted: v.boolean(),
  course: v.nullable(v.string()),
  study: StudySchema,
});
type Own = v.InferOutput<typeof OwnSchema>;
type Run = Game<Own, SoloSettings>;

const ShownSchema = v.object({
  ...v.omit(OwnSchema, ['study']).entries,
  /** Study: how many of its words are known by now. */
  learned: Count,
  /** Study: the share of its steps that are done. */
  progress: v.number(),
  finished: v.boolean(),
  kind: v.picklist(SOLO_KINDS),
  timedMs: Count,
});
export type SoloView = v.InferOutput<typeof ShownSchema>;

export const hasClock = ({ kind }: { kind: SoloKind }): boolean =>
  kind !== 'study' && kind !== 'review';

const marathonLevel = ({ settings, players }: Run) =>
  risenLevel(settings, players[0]!.right / RIGHT_PER_LEVEL);

/** Ten for each level reached, and two for each word of the streak before this one. */
const marathonPoints = (run: Run): number =>
  10 * (WORD_LEVELS.indexOf(marathonLevel(run)) + 1) +
  2 * Math.min(run.own.streak, MAX_STREAK_BONUS);

/** Everything that makes a score easier or harder to reach. Study and Review are no contests. */
function courseOf(settings: SoloSettings, deck: Deck): string | null {
  const { kind, ask, answers, spelling, seconds, questions, timedSeconds } = settings;
  if (kind === 'study' || kind === 'review') return null;
  const limits = { classic: [questions, seconds], marathon: [seconds], timed: [timedSeconds] }[
    kind
  ];
  return [kind, deck.id, answers, spelling, ...limits, ...(ask === 'written' ? [] : [ask])].join(
    ' ',
  );
}

function isFinished({ own, log, settings }: Run): boolean {
  if (settings.kind === 'study') return own.study.queue.length === 0;
  return log.length >= own.length || own.lives === 0 || own.clockMs === 0;
}

export const mode = defineWordGame<Own, SoloView, SoloSettings>({
  card: wordSoloCard,
  settings: SOLO_SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  widen: ({ kind, from, to, level, allLanguages }) =>
    kind === 'marathon'
      ? {
          to: allLanguages ? WORD_LANGUAGES.filter((language) => language !== from) : [to],
          levels: levelsFrom(level),
          parts: PARTS_OF_SPEECH,
        }
      : {},
  start: (settings, _, { content, random }) => ({
    id: random.fork().join(' '),
    length: {
      study: content.askable.length,
      classic: settings.questions,
      marathon: MAX_QUESTIONS,
      timed: MAX_QUESTIONS,
      review: content.askable.length,
    }[settings.kind],
    lives: MARATHON_LIVES,
    clockMs: settings.timedSeconds * 1000,
    answered: 0,
    streak: 0,
    bestStreak: 0,
    gained: 0,
    deserted: false,
    course: courseOf(settings, content),
    study: settings.kind === 'study' ? startStudy(content) : { queue: [], learned: 0 },
  }),
  ask(run, ctx) {
    const { kind, seconds } = run.settings;
    if (kind === 'study') askInStudy(run, ctx);
    else if (kind === 'review') askInReview(run, ctx);
    else if (kind === 'timed') {
      drawQuestion(run, ctx);
      enter(run, 'question', run.own.clockMs, ctx);
    } else ask(run, ctx, seconds * 1000, kind === 'marathon' ? { level: marathonLevel(run) } : {});
  },
  play(run, event, ctx) {
    if (run.phase === 'flashcard') return playFlashcard(run, event, ctx);
    const { endsAt } = run;
    const outcome = answerAlone(run, event, ctx, run.players[0]!.seat);
    // Against the clock, a second try brings no time of its own.
    if (run.settings.kind === 'timed') run.endsAt = endsAt;
    return outcome;
  },
  score(run) {
    const { own, settings } = run;
    const player = run.players[0]!;
    const points = settings.kind === 'marathon' ? marathonPoints(run) : 1;
    const { score, timeMs } = player;
    // The word on screen when the clock runs out, or when the player has walked off, was not missed.
    if (run.answers.length === 0 && (settings.kind === 'timed' || !hasClock(settings))) {
      if (settings.kind === 'timed') own.clockMs = 0;
      else own.deserted = true;
      own.gained = 0;
      return new Map();
    }
    const marks = tally(run, [player.seat]);
    const missed = missedBy(marks).length > 0;
    own.answered++;
    own.gained = missed ? 0 : points;
    player.score = score + own.gained;
    own.streak = missed ? 0 : own.streak + 1;
    own.bestStreak = Math.max(own.bestStreak, own.streak);
    if (settings.kind === 'study') scoreStudy(run, !missed, isSecondTry(marks.get(player.seat)));
    if (settings.kind === 'marathon' && missed) own.lives--;
    if (settings.kind === 'timed') {
      // A near miss without a second try has used up the clock.
      const spentMs =
        (run.answers[0]!.isOpen ? own.clockMs : player.timeMs - timeMs) +
        (missed ? TIMED_PENALTY_MS : 0);
      own.clockMs = Math.max(0, own.clockMs - spentMs);
    }
    return marks;
  },
  isDecided: (run) => isFinished(run) || run.own.deserted,
  view(run) {
    const { study, ...own } = run.own;
    const { kind, timedSeconds } = run.settings;
    return {
      ...own,
      learned: study.learned,
      progress: progressOf(study, own.length),
      finished: isFinished(run),
      kind,
      timedMs: timedSeconds * 1000,
    };
  },
  run: (run) => ({
    id: run.own.id ?? null,
    course: run.own.course,
    score: run.players[0]!.score,
    finished: isFinished(run),
  }),
  bot(view, memory, ctx) {
    if (view.phase === 'results') return { action: { type: 'finish' } };
    if (view.phase !== 'flashcard') return answeringBot(view, memory, ctx);
    return afterThinking(view, memory, ctx, thinkingMs(ctx), (knew) => ({
      action: { type: 'seen', knew },
    }));
  },
  flow: {
    begin: (run) => void (hasClock(run.settings) || skipCountdown(run)),
    revealMs({ own, settings, log }) {
      // A forgiven mistake needs reading too.
      const isFlawless = log.at(-1)!.marks === MARKS.right;
      // A typed miss must stay long enough for "I was right".
      if (settings.kind === 'timed') return isFlawless ? 600 : isTyped(log.at(-1)!) ? 4000 : 1500;
      if (own.deserted) return settings.revealSeconds * 1000;
      return isFlawless && !settings.ownerPaced ? settings.revealSeconds * 1000 : PATIENCE_MS;
    },
  },
});
