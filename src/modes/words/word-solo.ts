import * as v from 'valibot';
import type { ChoiceSetting, ValuesOf } from '../../engine';
import { PARTS_OF_SPEECH, WORD_LANGUAGES, WORD_LEVELS } from '../../words/word';
import { answeringBot } from './bot';
import { wordSoloCard } from './cards';
import { levelsFrom, risenLevel } from './content';
import { defineShow } from './define';
import { PATIENCE_MS } from './flow';
import { COMMON_SETTINGS, count, seconds } from './settings';
import { Count, type Game } from './state';
import { answerAlone, drawQuestion, enter, missedBy, tally } from './table';

export const SOLO_KINDS = ['classic', 'marathon', 'timed', 'review'] as const;
export type SoloKind = (typeof SOLO_KINDS)[number];

export const MARATHON_LIVES = 3;
export const TIMED_PENALTY_MS = 5000;
const RIGHT_PER_LEVEL = 10;
const MAX_STREAK_BONUS = 10;
const MAX_QUESTIONS = 500;

const kind = {
  kind: 'choice',
  label: { en: 'Game', de: 'Spiel' },
  default: 'classic',
  options: [
    { value: 'classic', label: { en: 'Classic', de: 'Klassisch' } },
    { value: 'marathon', label: { en: 'Marathon', de: 'Marathon' } },
    { value: 'timed', label: { en: 'Timed', de: 'Auf Zeit' } },
    { value: 'review', label: { en: 'Review', de: 'Wiederholen' } },
  ],
} as const satisfies ChoiceSetting;

export const SOLO_SETTINGS = {
  kind,
  ...COMMON_SETTINGS,
  revealSeconds: { ...COMMON_SETTINGS.revealSeconds, default: 2 },
  questions: count({ en: 'Words in Classic', de: 'Wörter in „Klassisch“' }, 10, 50),
  timedSeconds: seconds({ en: 'Time in Timed', de: 'Zeit in „Auf Zeit“' }, 60, 10, 300),
};
export type SoloSettings = ValuesOf<typeof SOLO_SETTINGS>;

const OwnSchema = v.object({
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
});
type Own = v.InferOutput<typeof OwnSchema>;
type Run = Game<Own, SoloSettings>;

const ShownSchema = v.object({
  ...OwnSchema.entries,
  kind: v.picklist(SOLO_KINDS),
  timedMs: Count,
});
export type SoloView = v.InferOutput<typeof ShownSchema>;

const marathonLevel = ({ settings, players }: Run) =>
  risenLevel(settings, players[0]!.right / RIGHT_PER_LEVEL);

/** Ten for each level reached, and two for each word of the streak before this one. */
const marathonPoints = (run: Run): number =>
  10 * (WORD_LEVELS.indexOf(marathonLevel(run)) + 1) +
  2 * Math.min(run.own.streak, MAX_STREAK_BONUS);

export const mode = defineShow<Own, SoloView, SoloSettings>({
  card: wordSoloCard,
  settings: SOLO_SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  widen: ({ kind, from, level }) =>
    kind === 'marathon'
      ? {
          to: WORD_LANGUAGES.filter((language) => language !== from),
          levels: levelsFrom(level),
          parts: PARTS_OF_SPEECH,
        }
      : {},
  start: ({ kind, questions, timedSeconds }, _, { content }) => ({
    length:
      kind === 'classic' ? questions : kind === 'review' ? content.askable.length : MAX_QUESTIONS,
    lives: MARATHON_LIVES,
    clockMs: timedSeconds * 1000,
    answered: 0,
    streak: 0,
    bestStreak: 0,
    gained: 0,
  }),
  ask(run, ctx) {
    const { kind, seconds } = run.settings;
    drawQuestion(run, ctx, kind === 'marathon' ? { level: marathonLevel(run) } : {});
    enter(run, 'question', kind === 'timed' ? run.own.clockMs : seconds * 1000, ctx);
  },
  play: (run, event, ctx) => answerAlone(run, event, ctx, run.players[0]!.seat),
  settle(run) {
    const { own, settings } = run;
    const player = run.players[0]!;
    const points = settings.kind === 'marathon' ? marathonPoints(run) : 1;
    const { score, timeMs } = player;
    // The word on screen when the clock runs out was not missed.
    if (settings.kind === 'timed' && run.answers.length === 0) {
      own.clockMs = own.gained = 0;
      return new Map();
    }
    const marks = tally(run, [player.seat]);
    const missed = missedBy(marks).length > 0;
    own.answered++;
    own.gained = missed ? 0 : points;
    player.score = score + own.gained;
    own.streak = missed ? 0 : own.streak + 1;
    own.bestStreak = Math.max(own.bestStreak, own.streak);
    if (settings.kind === 'marathon' && missed) own.lives--;
    if (settings.kind === 'timed') {
      const spentMs = player.timeMs - timeMs + (missed ? TIMED_PENALTY_MS : 0);
      own.clockMs = Math.max(0, own.clockMs - spentMs);
    }
    return marks;
  },
  revealMs({ own, settings }) {
    if (settings.kind === 'timed') return own.gained > 0 ? 600 : 1500;
    return own.gained > 0 && !settings.ownerPaced ? settings.revealSeconds * 1000 : PATIENCE_MS;
  },
  isDecided: ({ own, log }) => log.length >= own.length || own.lives === 0 || own.clockMs === 0,
  view: ({ own, settings }) => ({
    ...own,
    kind: settings.kind,
    timedMs: settings.timedSeconds * 1000,
  }),
  bot: answeringBot,
});
