// How one phase leads to the next, and one artist to the next.
import type { Context, SeatId, Phrase } from '../../engine';
import { emptyPicture, fromCells, toCells } from '../../pixels';
import { sideFor } from '../../kit/drawing/size';
import { wordingIn } from '../../pixels/phrasebook';
import { lasting } from '../../kit/phases';
import { offerWords, wordForBot } from './offers';
import { artistPoints } from './scoring';
import type { Ending, InPhase, InTurn, Player, State } from './state';
import { withTranslations, type Content } from './words';

export type Ctx = Context<Content>;
type Common = Omit<InPhase<'reveal'>, 'phase' | 'startsAt' | 'endsAt'>;

/** Long enough for a reload, short enough not to bore those who wait. */
export const ARTIST_AWAY_MS = 10_000;
/** How long an artist who picked no word has for a first stroke. */
const FIRST_STROKE_MS = 10_000;

export const newPlayer = (seat: SeatId): Player => ({
  seat,
  score: 0,
  guessedAt: [],
  close: null,
  benched: false,
});

export const withPlayer = (
  players: readonly Player[],
  seat: SeatId,
  change: (player: Player) => Partial<Player>,
): Player[] => players.map((one) => (one.seat === seat ? { ...one, ...change(one) } : one));

export const isSkipped = ({ players }: Common, seat: SeatId | null): boolean =>
  players.some((player) => player.seat === seat && player.benched);

/** The artists of the turns to come, unless a skipped player comes back. */
export const upcoming = (state: Common): SeatId[] =>
  state.queue.filter((seat) => !isSkipped(state, seat));

/** The queue with a turn for this seat at the end of every lap that is left, and at least one. */
export function withTurnsFor(seat: SeatId, queue: readonly SeatId[]): SeatId[] {
  const lapsAfter = (artist: SeatId, index: number, all: readonly SeatId[]): number =>
    all.slice(index + 1).filter((other) => other === artist).length;
  const laps = 1 + Math.max(0, ...queue.map(lapsAfter));
  return [...queue, ...Array<SeatId>(laps).fill(seat)]
    .map((artist, index, all) => ({ artist, laps: lapsAfter(artist, index, all) }))
    .sort((a, b) => b.laps - a.laps)
    .map(({ artist }) => artist);
}

/** Skipped players miss their turn, and those who are away let the others go first. */
export function startTurn(state: Common, ctx: Ctx): State {
  const { settings, players, bots, offered, finished } = state;
  const remaining = players.filter(({ seat }) => ctx.presence(seat) !== 'left');
  const ready = upcoming(state);
  if (ready.length === 0 || remaining.length < 2) {
    const timer = lasting(settings.resultsSeconds * 1000, ctx);
    return { ...state, ...timer, phase: 'pixelguesser-results', queue: [], over: false };
  }
  const present = ready.find((seat) => ctx.presence(seat) !== 'away');
  const artist = present ?? ready[0]!;
  const at = state.queue.indexOf(artist);
  const queue = state.queue.filter(
    (seat, index) => index > at || (index < at && !isSkipped(state, seat)),
  );
  const { custom, phrasebook } = ctx.content;
  const englishName = ({ name }: { name: Phrase }): string => wordingIn(phrasebook, name, 'en');
  const drawsOwn = settings.customOnly && custom.length > 0;
  const later = drawsOwn ? queue.filter((seat) => !bots.includes(seat)) : queue;
  const drawn = finished.flatMap(({ name }) => (name ? englishName({ name }) : []));
  const isForBots = remaining.every(
    ({ seat }) => seat === artist || bots.includes(seat) || ctx.presence(seat) === 'away',
  );
  const occasion = { artist, later, isForBots, offered, drawn, englishName };
  const offer = bots.includes(artist)
    ? wordForBot(settings, occasion, ctx)
    : offerWords(custom, settings, occasion, ctx);
  return {
    ...state,
    ...lasting(settings.chooseSeconds * 1000, ctx),
    phase: 'choosing',
    queue,
    offered: [...offered, ...offer.map((word) => ({ name: englishName(word), seat: artist }))],
    artist,
    givenUpAt: present === undefined ? ctx.now + ARTIST_AWAY_MS : null,
    startBy: null,
    offer,
  };
}

/** `index` is null when the artist has let the time run out. */
export function startCountdown(state: InPhase<'choosing'>, index: number | null, ctx: Ctx): State {
  const timer = lasting(state.settings.countdownSeconds * 1000, ctx);
  const startBy = index === null ? timer.endsAt + FIRST_STROKE_MS : null;
  const word = withTranslations(state.offer[index ?? 0]!, ctx.content.phrasebook);
  return { ...state, ...timer, phase: 'countdown', startBy, word };
}

export function startGuessing(state: InPhase<'countdown'>, ctx: Ctx): State {
  const hintSeed = ctx.random.int(0, 2 ** 30);
  const timer = lasting(state.settings.drawSeconds * 1000, ctx);
  return {
    ...state,
    ...timer,
    phase: 'guessing',
    startBy: state.startBy && Math.min(state.startBy, timer.endsAt),
    players: state.players.map((player) => ({ ...player, guessedAt: [], close: null })),
    canvas: toCells(emptyPicture(sideFor(state.settings.canvasSize))),
    hints: 0,
    hintSeed,
    solved: [],
    misses: [],
    missCount: 0,
  };
}

export function endTurn(state: InTurn, ending: Ending, ctx: Ctx): State {
  const { artist, settings } = state;
  const solved = state.phase === 'guessing' ? state.solved : [];
  const picture =
    state.phase === 'guessing'
      ? fromCells(state.canvas)
      : emptyPicture(sideFor(settings.canvasSize));
  const name = state.phase === 'choosing' ? null : state.word.name;
  const turn = { artist, name, picture, hidden: ending === 'hidden', solved, ending };
  const bonus = artistPoints(solved);
  const benched = ending === 'artist-idle' || ending === 'artist-left';
  return {
    ...state,
    ...lasting(settings.revealSeconds * 1000, ctx),
    phase: 'reveal',
    players: withPlayer(state.players, artist, ({ score }) => ({ score: score + bonus, benched })),
    finished: [...state.finished, turn],
  };
}
