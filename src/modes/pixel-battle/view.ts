import * as v from 'valibot';
import { PhraseSchema, remembered, SeatIdSchema, type SeatId } from '../../engine';
import { DrawingViewSchema, PALETTE, toCells, viewDrawing } from '../../pixels';
import { drawingPhase } from '../../kit/drawing';
import { shownPicture, ShownPictureSchema } from '../../kit/hiding';
import { byPhase, PROGRESS, TIMED } from '../../kit/phases';
import { PLACING } from '../../kit/results';
import { OWN_VOTE } from '../../kit/voting';
import { roundCount, standingsSeconds } from './phases';
import { drawnWords, heatCount, judgedHeats, placingsOf, standings, totals } from './standings';
import { DrawnWordSchema, entryOf, EntryIdSchema, mayVoteInFinale, PairSchema } from './state';
import type { InPhase, State } from './state';

/** With more entries a phone has room only for the duels that concern its player. */
const MOST_DUELS_ON_A_PHONE = 8;

/** An entry without its author. */
const ExhibitSchema = v.object({ id: EntryIdSchema, picture: ShownPictureSchema });
export type Exhibit = v.InferOutput<typeof ExhibitSchema>;

const ShownDuelSchema = v.object({
  pair: PairSchema,
  /** How many duels each of the two has won so far. */
  wins: v.tuple([v.number(), v.number()]),
  winner: v.nullable(EntryIdSchema),
  /** The viewer was its judge. */
  judged: v.boolean(),
});
export type ShownDuel = v.InferOutput<typeof ShownDuelSchema>;

const RowSchema = v.object({
  ...ExhibitSchema.entries,
  seat: SeatIdSchema,
  place: v.number(),
  rating: v.number(),
  wins: v.number(),
  losses: v.number(),
  votes: v.nullable(v.number()),
});
export type Row = v.InferOutput<typeof RowSchema>;

const TotalsSchema = v.array(v.object(PLACING));

const common = {
  prompt: PhraseSchema,
  /** Which of the match's prompts this is, from 1. */
  heat: v.number(),
  heats: v.number(),
  /** The prompts are a word list's. */
  isForList: v.optional(v.boolean()),
  ...TIMED,
};
const ballot = {
  /** The finalists, the viewer's duel, or once there is none to judge the pictures of `duels`. */
  exhibits: v.array(ExhibitSchema),
  /** The viewer's own, if it is among them. */
  own: v.nullable(EntryIdSchema),
  /** The viewer's picture had too few cells. */
  leftOut: v.boolean(),
  ...OWN_VOTE,
  votesCast: v.number(),
};

export const ViewSchema = byPhase(common, {
  countdown: { totals: TotalsSchema },
  /** `paint` is for those who watch: how many cells of each colour all canvases hold together. */
  drawing: { ...PROGRESS, drawing: DrawingViewSchema, paint: v.array(v.number()) },
  voting: {
    ...ballot,
    round: v.number(),
    rounds: v.number(),
    voters: v.number(),
    /** How this round's duels are going. Empty while the viewer has one to judge. */
    duels: v.array(ShownDuelSchema),
  },
  finale: ballot,
  results: { rows: v.array(RowSchema) },
  standings: {
    totals: TotalsSchema,
    /** The winning pictures of each prompt that had any. */
    winners: v.array(
      v.object({ prompt: PhraseSchema, seat: SeatIdSchema, picture: ShownPictureSchema }),
    ),
    /** Left out unless there are pictures that could join a word list. */
    list: v.optional(v.object({ id: v.string(), drawn: v.array(DrawnWordSchema) })),
  },
});
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

function paintUsed({ drawing }: InPhase<'drawing'>): number[] {
  const counts = PALETTE.map(() => 0);
  for (const { picture } of drawing.sheets)
    for (const colour of toCells(picture)) if (colour) counts[colour]!++;
  return counts;
}

/** In an order of their own, since a ballot's index would tell whose picture its judge drew. */
function duelsFor({ ballots, entries }: InPhase<'voting'>, own: number): ShownDuel[] {
  if (ballots[own]?.choice === null) return [];
  const seesAll = own < 0 || entries.length <= MOST_DUELS_ON_A_PHONE;
  const winsSoFar = entries.map(({ wins }) => wins);
  for (const { choice } of ballots) if (choice !== null) winsSoFar[choice]!++;
  return ballots
    .flatMap(({ pair, choice }, judge): ShownDuel[] => {
      if (!seesAll && judge !== own && !pair.includes(own)) return [];
      const wins: ShownDuel['wins'] = [winsSoFar[pair[0]]!, winsSoFar[pair[1]]!];
      return [{ pair, wins, winner: choice, judged: judge === own }];
    })
    .sort((a, b) => a.pair[0] - b.pair[0] || a.pair[1] - b.pair[1]);
}

// These are the same in every view.
const totalsOf = remembered(totals);

const rowsOf = remembered((state: InPhase<'results'>): Row[] =>
  standings(state).map((entry) => {
    const { id, seat, place, rating, wins, losses, votes } = entry;
    return { id, picture: shownPicture(entry), seat, place, rating, wins, losses, votes };
  }),
);

const outcomeOf = remembered((state: InPhase<'standings'>) => {
  const winners = judgedHeats(state).flatMap(({ prompt, rows }) => {
    const best = placingsOf(rows).winners!;
    return rows
      .filter(({ seat }) => best.includes(seat))
      .map((row) => ({ prompt, seat: row.seat, picture: shownPicture(row) }));
  });
  const drawn = drawnWords(state);
  const list = drawn.length > 0 && { list: { id: state.list!.id, drawn } };
  return { totals: totalsOf(state.finished), winners, ...list };
});

export function view(state: State, seat: SeatId | null): View {
  const { prompt, endsAt, entries, settings, finished } = state;
  const heats = heatCount(state);
  const heat = heats - state.toCome.length;
  const lasting = (seconds: number) => ({
    prompt,
    heat,
    heats,
    ...(state.list && { isForList: true }),
    endsAt,
    startsAt: endsAt - seconds * 1000,
  });
  const exhibit = (id: number): Exhibit => ({ id, picture: shownPicture(entries[id]!) });
  const own = entryOf(state, seat);
  const showing = (ids: number[]) => ({
    exhibits: ids.map(exhibit),
    own: ids.includes(own) ? own : null,
    leftOut: seat !== null && own < 0,
  });

  switch (state.phase) {
    case 'countdown':
      return {
        phase: 'countdown',
        ...lasting(settings.countdownSeconds),
        totals: totalsOf(finished),
      };
    case 'drawing': {
      const drawing = viewDrawing(state.drawing, seat);
      const progress = drawingPhase.waitsFor(state);
      const paint = seat === null ? paintUsed(state) : [];
      return { phase: 'drawing', ...lasting(settings.drawSeconds), ...progress, drawing, paint };
    }
    case 'voting': {
      const mine = state.ballots[own];
      const duels = duelsFor(state, own);
      const inDuels = [...new Set(duels.flatMap(({ pair }) => pair))].sort((a, b) => a - b);
      return {
        phase: 'voting',
        ...lasting(settings.voteSeconds),
        ...showing(mine?.choice === null ? mine.pair : inDuels),
        round: state.round,
        rounds: roundCount(state),
        duels,
        mayVote: mine !== undefined,
        choice: mine?.choice ?? null,
        votesCast: state.ballots.filter(({ choice }) => choice !== null).length,
        voters: entries.length,
      };
    }
    case 'finale':
      return {
        phase: 'finale',
        ...lasting(settings.finaleSeconds),
        ...showing(state.finalists),
        mayVote: mayVoteInFinale(state, seat),
        choice: state.votes.find(({ voter }) => voter === seat)?.entry ?? null,
        votesCast: state.votes.length,
      };
    case 'results':
      return { phase: 'results', ...lasting(settings.resultsSeconds), rows: rowsOf(state) };
    case 'standings':
      return { phase: 'standings', ...lasting(standingsSeconds(state)), ...outcomeOf(state) };
  }
}
