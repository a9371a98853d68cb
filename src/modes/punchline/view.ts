import * as v from 'valibot';
import { LanguageSchema } from '../../engine';
import type { Result, SeatId } from '../../engine';
import { byPhase, IndexSchema, PROGRESS, SeatsSchema, TIMED, type During } from '../../kit/phases';
import { PLACING, rankByScore } from '../../kit/results';
import { OWN_VOTE } from '../../kit/voting';
import { cuesOf, hasChoice, isHalved, isMicDrop, leadersOf, linesOf, pointsFor } from './bouts';
import { scoreIn, tasksOf, throughFrom, voters, votesFor, worded, writers } from './bouts';
import type { Content } from './content';
import { KindSchema, onStage, PromptSchema, type Entry, type State } from './state';

const BEST_LINES = 3;

/** Null while the owner hides it. */
const line = v.nullable(v.string());
const prompt = v.nullable(PromptSchema);
const stage = {
  kind: KindSchema,
  bout: IndexSchema,
  bouts: IndexSchema,
  prompt,
  lines: v.array(line),
};

const VerdictSchema = v.object({
  /** Null for a line that goes on to the final, where it must still be nobody's. */
  authors: v.nullable(SeatsSchema),
  votes: IndexSchema,
  /** The players among the voters. Heats name none, as a voter is not the author. */
  fans: SeatsSchema,
  points: v.number(),
  isWinner: v.boolean(),
  isMicDrop: v.boolean(),
  isHalved: v.boolean(),
});
export type Verdict = v.InferOutput<typeof VerdictSchema>;

export const ViewSchema = byPhase(
  { ...TIMED, round: IndexSchema, rounds: IndexSchema, language: LanguageSchema },
  {
    countdown: {},
    /** The viewer's own prompts, and their answers so far. */
    writing: { ...PROGRESS, prompts: v.array(PromptSchema), written: v.array(v.string()) },
    telling: { ...stage, cues: v.array(v.number()), readAloud: v.boolean() },
    // It does not say who is asked or done, since the others would be the authors.
    voting: { ...stage, ...OWN_VOTE, mine: v.nullable(IndexSchema), votes: IndexSchema },
    verdict: { ...stage, verdicts: v.array(VerdictSchema) },
    scores: { ranking: v.array(v.object({ ...PLACING, gain: v.number() })) },
    results: {
      tooFew: v.boolean(),
      best: v.array(v.object({ id: IndexSchema, prompt, line, authors: SeatsSchema })),
    },
  },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = During<View, Phase>;

function verdictsOf(state: State): Verdict[] {
  const bout = onStage(state);
  const through = throughFrom(bout, state);
  return bout.entries.map((entry) => {
    const isOpen = !through.includes(entry);
    return {
      authors: isOpen ? entry.authors : null,
      votes: votesFor(entry),
      fans: state.players.filter((seat) => bout.kind !== 'heat' && entry.voters.includes(seat)),
      points: isOpen ? pointsFor(entry, bout, state) : 0,
      isWinner: bout.kind === 'heat' ? !isOpen : leadersOf(bout).includes(entry),
      isMicDrop: isMicDrop(entry, bout),
      isHalved: isOpen && isHalved(entry, state),
    };
  });
}

/** The winners with the most votes, those that people wrote first. */
function bestOf(state: State, content: Content): ViewOf<'results'>['best'] {
  const merit = (entry: Entry): number => votesFor(entry) + ('text' in entry.line ? 1000 : 0);
  return state.bouts
    .flatMap((bout, id) => leadersOf(bout).map((entry) => ({ id, bout, entry })))
    .filter(({ bout, entry }) => bout.kind !== 'heat' && entry.authors.length * votesFor(entry) > 0)
    .sort((a, b) => merit(b.entry) - merit(a.entry) || b.id - a.id)
    .slice(0, BEST_LINES)
    .map(({ id, bout, entry }) => ({
      id,
      prompt: bout.hidden ? null : bout.prompt,
      line: bout.hidden ? null : worded(entry.line, state, content),
      authors: entry.authors,
    }));
}

const scoresOf = (state: State): { seat: SeatId; score: number }[] =>
  state.players.map((seat) => ({ seat, score: scoreIn(state.bouts, state, seat) }));

export const result = (state: State): Result | null =>
  state.phase === 'results' ? { ranking: rankByScore(scoresOf(state)) } : null;

export function view(state: State, me: SeatId | null, content: Content): View {
  const { startsAt, endsAt, round, rounds, settings } = state;
  const common = { startsAt, endsAt, round, rounds, language: settings.writingLanguage };
  const thisRound = state.bouts.filter((bout) => bout.round === round);
  switch (state.phase) {
    case 'countdown':
      return { phase: 'countdown', ...common };
    case 'writing': {
      const prompts = tasksOf(state, me).map((task) => task.prompt);
      const written = linesOf(state, me).map((own) => worded(own, state, content));
      return { phase: 'writing', ...common, ...writers(state), prompts, written };
    }
    case 'scores': {
      const ranking = rankByScore(scoresOf(state)).map((row) => {
        return { ...row, gain: scoreIn(thisRound, state, row.seat) };
      });
      return { phase: 'scores', ...common, ranking };
    }
    case 'results':
      return { phase: 'results', ...common, tooFew: state.tooFew, best: bestOf(state, content) };
  }

  const bout = onStage(state);
  const shown = {
    ...common,
    kind: bout.kind,
    bout: thisRound.indexOf(bout),
    bouts: thisRound.length,
    prompt: bout.hidden ? null : bout.prompt,
    lines: bout.entries.map((entry) => (entry.hidden ? null : worded(entry.line, state, content))),
  };
  if (state.phase === 'verdict') return { phase: 'verdict', ...shown, verdicts: verdictsOf(state) };
  if (state.phase === 'telling') {
    const { readAloud } = settings;
    return { phase: 'telling', ...shown, cues: cuesOf(state, content), readAloud };
  }
  const whereAmong = (list: 'authors' | 'voters'): number | null => {
    const at = bout.entries.findIndex((entry) => me !== null && entry[list].includes(me));
    return at < 0 ? null : at;
  };
  return {
    phase: 'voting',
    ...shown,
    mayVote: hasChoice(bout, me),
    choice: whereAmong('voters'),
    mine: whereAmong('authors'),
    votes: voters(state).done.length,
  };
}
