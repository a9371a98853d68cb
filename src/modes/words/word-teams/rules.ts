import * as v from 'valibot';
import {
  isEveryoneDone,
  ranked,
  refuse,
  remembered,
  seatsOf,
  type ChoiceSetting,
  type SeatId,
  type ValuesOf,
} from '../../../engine';
import { Tables } from '../../../engine/tables';
import { wordTeamsCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import type { Ctx } from '../shared/model/content';
import {
  Count,
  Seats,
  type Game,
  type QuestionStatus,
  type WordEvent,
} from '../shared/model/state';
import { isAround, playerAt } from '../shared/steps/players';
import { enter, PATIENCE_MS } from '../shared/steps/questions';
import {
  isDone,
  nextWakeAt,
  openTable,
  playAtTables,
  replaceTable,
  type WordTables,
} from '../shared/steps/tables';
import { SETBACK, TEAM_SETTINGS, teamRules, type Team } from '../word-coop/team';

const TEAM_SIZE = 4;
const MAX_WORDS = 80;
/** Long enough to find one's team in a classroom. */
const MEET_MS = 15_000;
const CHOOSE_MS = 60_000;
/** Once the last pupil has chosen. */
const LAST_LOOK_MS = 5000;

const teams = {
  kind: 'choice',
  default: 'drawn',
  options: ['drawn', 'chosen'],
} as const satisfies ChoiceSetting;

const SETTINGS = { teams, ...TEAM_SETTINGS };
type Settings = ValuesOf<typeof SETTINGS>;

/** A team's place in `teams` is its table's. */
const OwnSchema = v.object({ teams: v.array(Seats) });
type Own = v.InferOutput<typeof OwnSchema>;
type Race = Game<Own, Settings>;

const ShownSchema = v.object({
  target: Count,
  mayChoose: v.boolean(),
  teams: v.array(v.object({ seats: Seats, hasRoom: v.boolean() })),
  /** Best first. A lane tells of no one pupil's answer, so an anonymous game shows them all too. */
  standings: v.array(v.object({ team: Count, place: Count, right: Count })),
  /** How many teams wait for the owner to call their next word, and how many are still playing. */
  waiting: Count,
  racing: Count,
});
export type TeamsView = v.InferOutput<typeof ShownSchema>;

const tables: WordTables = new Tables(
  defineWordGame({
    ...teamRules,
    ask(game, ctx) {
      const { own, settings } = game;
      if (own.lives === 0) {
        own.lives = settings.lives;
        own.right = Math.max(0, own.right - SETBACK);
      }
      teamRules.ask(game, ctx);
    },
    isDecided: ({ own, log, settings }) => own.right >= settings.target || log.length >= MAX_WORDS,
    // A latecomer gets cards with the next word.
    flow: { seatLatecomer: () => {} },
  }),
);

const rightOf = (game: Race, team: number): number =>
  (game.tables[team]?.state as Team | undefined)?.own.right ?? 0;

/** Teams differ by one player at most. */
function hasRoom({ own, players }: Race, team: SeatId[]): boolean {
  const size = Math.floor(players.length / own.teams.length);
  const larger = own.teams.filter(({ length }) => length > size).length;
  return team.length < size || (team.length === size && larger < players.length % own.teams.length);
}

const smallestOf = (teams: SeatId[][]): SeatId[] =>
  teams.reduce((smallest, team) => (team.length < smallest.length ? team : smallest));

/** Deals out those without a team, so that bots and those who are away spread evenly. */
function fillTeams({ own, players, bots }: Race, ctx: Ctx): void {
  const turnOf = (seat: SeatId): number => (isAround(seat, ctx) ? Number(bots.includes(seat)) : 2);
  const dealt = new Set(own.teams.flat());
  const rest = ctx.random.shuffled(seatsOf(players).filter((seat) => !dealt.has(seat)));
  for (const seat of rest.sort((a, b) => turnOf(a) - turnOf(b))) smallestOf(own.teams).push(seat);
}

function openTables(game: Race, ctx: Ctx): void {
  fillTeams(game, ctx);
  enter(game, 'tables', PATIENCE_MS, ctx);
  for (const team of game.own.teams) {
    const seats = team.map(
      (id) => ({ id, bot: game.bots.includes(id) ? 'normal' : null }) as const,
    );
    openTable(tables, game, seats, ctx);
  }
  game.endsAt = nextWakeAt(tables, game);
}

function formTeams(game: Race, event: WordEvent, ctx: Ctx): QuestionStatus {
  const { own, settings } = game;
  if (event.type === 'wake' || (event.type === 'action' && event.action.type === 'next')) {
    openTables(game, ctx);
    return 'open';
  }
  if (event.type === 'action') {
    const { action, seat } = event;
    if (action.type !== 'team' || settings.teams !== 'chosen') return refuse('late');
    own.teams = own.teams.map((team) => team.filter((other) => other !== seat));
    const team = own.teams[action.team];
    if (!team) return refuse('malformed');
    if (!hasRoom(game, team)) return refuse('team-full');
    team.push(seat);
  }
  const people = seatsOf(game.players).filter((seat) => !game.bots.includes(seat));
  const haveChosen = settings.teams === 'chosen' && isEveryoneDone(people, own.teams.flat(), ctx);
  if (haveChosen && !settings.ownerPaced)
    game.endsAt = Math.min(game.endsAt, ctx.now + LAST_LOOK_MS);
  return 'open';
}

function race(game: Race, event: WordEvent, ctx: Ctx): QuestionStatus {
  const refusal = playAtTables(tables, game, event, ctx);
  if (refusal) return refusal;
  for (const { id, seats } of game.tables) {
    const right = rightOf(game, id);
    if (right === playerAt(game, seats[0]!).right) continue;
    // Of two teams on one step, the first to get there leads, unless some pupils need longer.
    const timeMs = ctx.extraTime ? 0 : Math.round(ctx.now - game.startedAt);
    for (const seat of seats) Object.assign(playerAt(game, seat), { score: right, right, timeMs });
  }
  const isWon = game.tables.some(
    (table) => isDone(table) && rightOf(game, table.id) >= game.settings.target,
  );
  if (isWon || game.tables.every(isDone)) return 'closed';
  game.endsAt = nextWakeAt(tables, game);
  return 'open';
}

/** A latecomer joins the smallest team, and shares all that it has done. */
function seatLatecomer(game: Race, seat: SeatId, ctx: Ctx): void {
  const { own, settings } = game;
  if (game.phase === 'teams' && settings.teams === 'chosen') return;
  const team = smallestOf(own.teams);
  const table = game.tables[own.teams.indexOf(team)];
  if (table) {
    const seated = tables.seatLatecomer(table, seat, ctx);
    if (seated) replaceTable(game, seated);
    const { score, right, timeMs } = playerAt(game, team[0]!);
    Object.assign(playerAt(game, seat), { score, right, timeMs });
  }
  team.push(seat);
}

function view(game: Race): TeamsView {
  const { own, settings, phase } = game;
  const all = ranked(
    game.tables.map(({ id, seats }) => ({ ...playerAt(game, seats[0]!), team: id })),
    (a, b) => b.right - a.right || a.timeMs - b.timeMs,
  );
  const racing = game.tables.filter((table) => !isDone(table));
  return {
    target: settings.target,
    mayChoose: phase === 'teams' && settings.teams === 'chosen',
    teams: own.teams.map((seats) => ({
      seats,
      hasRoom: phase === 'teams' && hasRoom(game, seats),
    })),
    standings: all.map(({ team, place, right }) => ({ team, place, right })),
    waiting: settings.ownerPaced
      ? racing.filter(({ state }) => state.phase === 'reveal').length
      : 0,
    racing: racing.length,
  };
}

export const mode = defineWordGame<Own, TeamsView, Settings>({
  card: wordTeamsCard,
  settings: SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  tables,
  start: (_, seats) => ({
    teams: Array.from({ length: Math.max(2, Math.ceil(seats.length / TEAM_SIZE)) }, () => []),
  }),
  // The words are asked and scored at the tables.
  ask: () => {},
  score: () => new Map(),
  isDecided: () => false,
  play: (game, event, ctx) => (game.phase === 'teams' ? formTeams : race)(game, event, ctx),
  view: remembered(view),
  bot: () => ({}),
  flow: {
    begin(game, ctx) {
      const { teams, ownerPaced } = game.settings;
      if (teams === 'drawn') fillTeams(game, ctx);
      enter(game, 'teams', ownerPaced ? PATIENCE_MS : teams === 'drawn' ? MEET_MS : CHOOSE_MS, ctx);
    },
    seatLatecomer,
  },
});
