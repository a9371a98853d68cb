// How one phase leads to the next, and one artist to the next.
import type { Context, SeatId } from '../../engine';
import { EMPTY_PICTURE, fromCells, toCells } from '../../pixels';
import { masksOf } from './hints';
import { artistPoints } from './scoring';
import type { Ending, InPhase, InTurn, Player, State } from './state';
import { offerWords, type Content } from './words';

export type Ctx = Context<Content>;
type Common = Omit<InPhase<'reveal'>, 'phase' | 'startedAt' | 'endsAt'>;

/** Long enough for a reload, short enough not to bore those who wait. */
export const ARTIST_AWAY_MS = 10_000;

function lasting(seconds: number, state: Common, { now }: Ctx): Omit<InPhase<'reveal'>, 'phase'> {
  const { settings, players, bots, queue, finished } = state;
  return { settings, players, bots, queue, finished, startedAt: now, endsAt: now + seconds * 1000 };
}

export const withPlayer = (
  players: readonly Player[],
  seat: SeatId,
  change: (player: Player) => Partial<Player>,
): Player[] => players.map((one) => (one.seat === seat ? { ...one, ...change(one) } : one));

/** Those who are away let the others go first. */
export function startTurn(state: Common, ctx: Ctx): State {
  const { settings, players, bots, queue, finished } = state;
  const remaining = players.filter(({ seat }) => ctx.presence(seat) !== 'left');
  if (queue.length === 0 || remaining.length < 2) {
    const results = lasting(settings.resultsSeconds, state, ctx);
    return { ...results, phase: 'pixelguesser-results', queue: [], over: false };
  }
  const present = queue.findIndex((seat) => ctx.presence(seat) !== 'away');
  const next = Math.max(present, 0);
  const artist = queue[next]!;
  const custom = bots.includes(artist) ? [] : ctx.content.custom;
  const used = finished.flatMap(({ name }) => name?.en ?? []);
  return {
    ...lasting(settings.chooseSeconds, state, ctx),
    phase: 'choosing',
    queue: queue.toSpliced(next, 1),
    artist,
    givenUpAt: present < 0 ? ctx.now + ARTIST_AWAY_MS : null,
    offer: offerWords(custom, settings.customOnly, used, ctx.random),
  };
}

export function startCountdown(state: InPhase<'choosing'>, index: number, ctx: Ctx): State {
  const { artist, givenUpAt, offer, settings } = state;
  const common = lasting(settings.countdownSeconds, state, ctx);
  return { ...common, phase: 'countdown', artist, givenUpAt, word: offer[index]! };
}

export function startGuessing(state: InPhase<'countdown'>, ctx: Ctx): State {
  const hintSeed = ctx.random.int(0, 2 ** 30);
  return {
    ...state,
    ...lasting(state.settings.drawSeconds, state, ctx),
    phase: 'guessing',
    players: state.players.map((player) => ({ ...player, guessedAt: [], close: null })),
    canvas: toCells(EMPTY_PICTURE),
    hints: 0,
    hintSeed,
    masks: masksOf(state.word.name, 0, hintSeed),
    solved: [],
    misses: [],
    missCount: 0,
  };
}

export function endTurn(state: InTurn, ending: Ending, ctx: Ctx): State {
  const { artist } = state;
  const solved = state.phase === 'guessing' ? state.solved : [];
  const picture = state.phase === 'guessing' ? fromCells(state.canvas) : EMPTY_PICTURE;
  const name = state.phase === 'choosing' ? null : state.word.name;
  const turn = { artist, name, picture, hidden: ending === 'hidden', solved, ending };
  const bonus = artistPoints(solved);
  return {
    ...lasting(state.settings.revealSeconds, state, ctx),
    phase: 'reveal',
    players: withPlayer(state.players, artist, ({ score }) => ({ score: score + bonus })),
    finished: [...state.finished, turn],
  };
}
