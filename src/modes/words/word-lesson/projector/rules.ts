// A lesson on the projector alone. The class answers aloud, and the teacher does the rest by hand.
import * as v from 'valibot';
import { edit, refuse, type Refusal, type ValuesOf } from '../../../../engine';
import { wordProjectorCard } from '../../cards';
import { defineWordGame } from '../../shared/flow/define';
import type { Ctx } from '../../shared/model/content';
import { MARKS } from '../../shared/model/marks';
import { COMMON_SETTINGS, count } from '../../shared/model/settings';
import { Count, type Action, type Game, type Reason } from '../../shared/model/state';
import { enter, PATIENCE_MS, setQuestion } from '../../shared/steps/questions';
import { drawWords } from '../words';

const MAX_TEAMS = 8;
const MAX_POINTS = 999;
const BOT_STEP_MS = 2000;

const SETTINGS = {
  teams: { ...count(2, MAX_TEAMS), min: 0 },
  ...COMMON_SETTINGS,
  questions: count(20, 100),
};
type Settings = ValuesOf<typeof SETTINGS>;

/** A word's place is its index in `words`, and in the log. */
const OwnSchema = v.object({
  words: v.array(Count),
  /** For each team, the place of the word at which it got each of its points. */
  points: v.array(v.array(v.number())),
  /** By place, where the teacher has said whether a word is to be gone through again. */
  marked: v.record(v.string(), v.boolean()),
});
type Own = v.InferOutput<typeof OwnSchema>;
type Lesson = Game<Own, Settings>;

const ShownSchema = v.object({
  words: Count,
  /** `gained` are the points that it got at the word on the screen. */
  teams: v.array(v.object({ score: Count, gained: Count })),
  /** The word on the screen is to be gone through again. */
  isAgain: v.boolean(),
});
export type ProjectorView = v.InferOutput<typeof ShownSchema>;

/** Of the word on the screen. In the results it is -1, so a point given there is for no word. */
const placeOf = ({ log, phase }: Lesson): number =>
  phase === 'results' ? -1 : log.length - Number(phase === 'reveal');

/** Unless the teacher says otherwise, it is if no team got a point for it. */
const isAgain = ({ points, marked }: Own, place: number): boolean =>
  marked[place] ?? (points.length > 0 && !points.some((places) => places.includes(place)));

/** A word that was asked more than once goes by the last time. */
function wordsAgain({ log, own }: Lesson): number[] {
  const latest = new Map(log.map(({ word }, place) => [word, place]));
  return [...latest].flatMap(([word, place]) => (isAgain(own, place) ? word : []));
}

function ask(lesson: Lesson, ctx: Ctx): void {
  setQuestion(lesson, lesson.own.words[lesson.log.length]!, ctx);
  enter(lesson, 'question', PATIENCE_MS, ctx);
}

/** Hides the answer again, or shows the word before. Points stay. */
function goBack(lesson: Lesson, ctx: Ctx): void {
  if (lesson.phase === 'reveal') {
    lesson.log.pop();
    return enter(lesson, 'question', PATIENCE_MS, ctx);
  }
  if (lesson.log.length === 0) return ask(lesson, ctx);
  const { marks, given, ...question } = lesson.log.at(-1)!;
  lesson.question = question;
  enter(lesson, 'reveal', PATIENCE_MS, ctx);
}

/** Takes back the point for the word on the screen, or else the team's latest. */
function takePoint(places: number[], place: number): void {
  places.splice(places.lastIndexOf(place), 1);
}

/** The actions that no other word game has. Null for any other. */
function byHand(lesson: Lesson, action: Action, ctx: Ctx): Lesson | Refusal<Reason> | null {
  const place = placeOf(lesson);
  switch (action.type) {
    case 'point': {
      const { team, isGiven } = action;
      const score = lesson.own.points[team]?.length;
      if (score === undefined) return refuse('malformed');
      if (score === (isGiven ? MAX_POINTS : 0)) return lesson;
      return edit(lesson, ({ own: { points } }) =>
        isGiven ? points[team]!.push(place) : takePoint(points[team]!, place),
      );
    }
    case 'mark':
      return edit(lesson, ({ own }) => (own.marked[place] = action.isAgain));
    case 'back':
      if (lesson.phase === 'question' && place === 0) return lesson;
      return edit(lesson, (draft) => goBack(draft, ctx));
    case 'repeat': {
      const again = wordsAgain(lesson);
      if (lesson.phase !== 'results' || again.length === 0) return refuse('late');
      return edit(lesson, (draft) => {
        draft.own.words = [...lesson.own.words.slice(0, lesson.log.length), ...again];
        ask(draft, ctx);
      });
    }
    default:
      return null;
  }
}

/** The shared results list a seat's misses, so the words to go through again become those. */
function withMarks(lesson: Lesson): Lesson {
  const again = new Set(wordsAgain(lesson));
  const markOf = (word: number): string => (again.has(word) ? MARKS.silent : MARKS.right);
  return { ...lesson, log: lesson.log.map((row) => ({ ...row, marks: markOf(row.word) })) };
}

const game = defineWordGame<Own, ProjectorView, Settings>({
  card: wordProjectorCard,
  settings: SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  start: ({ questions, teams }, _, ctx) => ({
    words: drawWords(questions, ctx),
    points: Array.from({ length: teams }, () => []),
    marked: {},
  }),
  ask,
  play(_, event) {
    if (event.type !== 'action') return 'open';
    return event.action.type === 'pass' ? 'closed' : refuse('late');
  },
  score: () => new Map(),
  isDecided: ({ log, own }) => log.length >= own.words.length,
  view(lesson) {
    const [{ own }, place] = [lesson, placeOf(lesson)];
    const teams = own.points.map((places) => ({
      score: places.length,
      gained: places.filter((other) => other === place).length,
    }));
    return { words: own.words.length, teams, isAgain: isAgain(own, place) };
  },
  bot({ phase, step, own }, memory, { random }) {
    if (memory?.step !== step) {
      const isEarned = phase === 'reveal' && own.teams.length > 0 && random.chance(0.7);
      const team = isEarned ? random.pick([...own.teams.keys()]) : null;
      return {
        ...(team !== null && { action: { type: 'point', team, isGiven: true } }),
        memory: { step, number: 0, knows: isEarned },
        againInMs: BOT_STEP_MS,
      };
    }
    return {
      action: { type: phase === 'question' ? 'pass' : phase === 'reveal' ? 'next' : 'finish' },
    };
  },
  flow: { begin: ask },
});

export const mode: typeof game = {
  ...game,
  reduce: (state, event, ctx) =>
    (event.type === 'action' && byHand(state as Lesson, event.action, ctx)) ||
    game.reduce(state, event, ctx),
  view: (state, ...rest) =>
    game.view(state.phase === 'results' ? withMarks(state as Lesson) : state, ...rest),
  wakeAt: () => null,
  // The class's words must stay out of the teacher's own Review and statistics.
  record: undefined,
};
