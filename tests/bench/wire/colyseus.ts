// The same information through @colyseus/schema: one shared state, and a StateView for each client.
import { Decoder, Encoder, StateView, schema, t } from '@colyseus/schema';
import { mapOf } from '../../../src/modes/zombie-pixel/map';
import { mode } from '../../../src/modes/zombie-pixel/mode';
import { ROLES } from '../../../src/modes/zombie-pixel/state';

const PHASES = ['countdown', 'active', 'results'];
const WINNERS = ['survivors', 'zombies'];
const HONOURS = [null, 'survived', 'last-survivor', 'first-zombie'];
const NO_SCENT = 8;
/** What a view of the classic game always says. The peer is not charged for it. */
const CLASSIC = {
  view: { arena: 'graveyard', night: null },
  figure: { effect: null },
  self: { burstAt: 0, goals: 0 },
  results: { game: 'classic' },
};

const Figure = schema({ x: t.uint8(), y: t.uint8(), role: t.uint8() }, 'Figure');
const Bite = schema({ by: t.uint8(), victim: t.uint8(), tick: t.uint16() }, 'Bite');
const Self = schema(
  {
    input: t.uint16(),
    waiting: t.uint8(),
    readyAt: t.uint16(),
    infections: t.uint8(),
    scent: t.uint8(),
  },
  'Self',
);
const Standing = schema(
  {
    seat: t.uint8(),
    place: t.uint8(),
    score: t.uint16(),
    ticks: t.uint16(),
    infections: t.uint8(),
    honour: t.uint8(),
  },
  'Standing',
);
const Round = schema(
  {
    phase: t.uint8(),
    endsAt: t.uint32(),
    tick: t.uint16(),
    hordePace: t.uint8(),
    survivors: t.uint8(),
    zombies: t.uint8(),
    winners: t.uint8(),
    feed: t.array(Bite),
    standings: t.array(Standing),
    // By seat. A map, because a filtered array does not keep its indexes at the client.
    figures: t.map(Figure).view(),
    selves: t.map(Self).view(),
  },
  'Round',
);

// Every view of a tick is written into this one buffer.
Encoder.BUFFER_SIZE = 256 * 1024;

/** Adds and removes only the figures that came into sight or left it. Both lists are by seat. */
function updateSight(view, figures, before, after) {
  let old = 0;
  for (const { seat } of after) {
    while (old < before.length && before[old].seat < seat) view.remove(figures[before[old++].seat]);
    if (old < before.length && before[old].seat === seat) old++;
    else view.add(figures[seat]);
  }
  while (old < before.length) view.remove(figures[before[old++].seat]);
}

/** Seats must be 0, 1, 2 and so on. A setter of the library ignores a value that it already has. */
export function colyseusWire(seats: number[]) {
  const round = new Round();
  const encoder = new Encoder(round);
  const figures = seats.map(() => new Figure());
  const selves = seats.map(() => new Self());
  const views = seats.map(() => new StateView());
  const inSight = seats.map(() => []);
  const decoders = seats.map(() => new Decoder(new Round()));
  for (const seat of seats) round.figures.set(String(seat), figures[seat]);
  for (const seat of seats) round.selves.set(String(seat), selves[seat]);
  for (const seat of seats) views[seat].add(selves[seat]);
  let last = null;

  function updateArena(state, shared) {
    round.hordePace = shared.hordePace;
    round.survivors = shared.survivors;
    round.zombies = shared.zombies;
    if (state.feed !== last?.feed) {
      for (const bite of state.feed)
        if (!last?.feed.includes(bite)) round.feed.push(new Bite(bite));
      while (round.feed.length > state.feed.length) round.feed.shift();
    }
    // Who sees whom comes from our own index, so that the peer pays no more for it than we do.
    const map = mapOf(state.figures);
    for (const seat of seats) {
      const [figure, runner, self] = [state.figures[seat], state.runners[seat], selves[seat]];
      if (figure !== last?.figures[seat]) {
        figures[seat].x = figure.x;
        figures[seat].y = figure.y;
        figures[seat].role = ROLES.indexOf(figure.role);
      }
      if (runner !== last?.runners[seat]) {
        self.input = runner.input;
        self.waiting = runner.steps.length;
        self.readyAt = runner.readyAt;
        self.infections = runner.infections;
      }
      self.scent = map.scent(figure) ?? NO_SCENT;
    }
    for (const seat of seats) {
      const seen = map.around(state.figures[seat]);
      updateSight(views[seat], figures, inSight[seat], seen);
      inSight[seat] = seen;
    }
  }

  function updateResults({ winners, standings }) {
    round.winners = WINNERS.indexOf(winners);
    for (const row of standings)
      round.standings.push(new Standing({ ...row, honour: HONOURS.indexOf(row.honour) }));
  }

  return {
    send(state) {
      const shared = mode.view(state, null);
      round.phase = PHASES.indexOf(shared.phase);
      round.endsAt = shared.endsAt;
      round.tick = shared.tick;
      if (shared.phase === 'results') updateResults(shared);
      else updateArena(state, shared);
      last = state;

      const cursor = { offset: 0 };
      encoder.encode(cursor);
      const sharedOffset = cursor.offset;
      const frames = views.map((view) => ({
        bytes: encoder.encodeView(view, sharedOffset, cursor),
      }));
      encoder.discardChanges();
      return frames;
    },

    receive: (client: number, { bytes }) => void decoders[client].decode(bytes),

    /** What the client has decoded, in the shape of the mode's view. */
    viewAt(client: number) {
      const { phase, endsAt, tick, hordePace, survivors, zombies, winners } =
        decoders[client].state;
      const { feed, standings, figures, selves } = decoders[client].state;
      const head = { phase: PHASES[phase], endsAt, tick };
      if (head.phase === 'results') {
        const rows = standings.map((row) => ({ ...row.toJSON(), honour: HONOURS[row.honour] }));
        return { ...head, ...CLASSIC.results, winners: WINNERS[winners], standings: rows };
      }
      if (selves.size !== 1) throw new Error(`Client ${client} holds ${selves.size} selves`);
      const self = selves.get(String(client)).toJSON();
      return {
        ...head,
        ...CLASSIC.view,
        hordePace,
        survivors,
        zombies,
        figures: Array.from(figures, ([seat, { x, y, role }]) => {
          return { seat: Number(seat), x, y, role: ROLES[role], ...CLASSIC.figure };
        }).sort((a, b) => a.seat - b.seat),
        feed: feed.toJSON(),
        self: { ...self, ...CLASSIC.self, scent: self.scent === NO_SCENT ? null : self.scent },
      };
    },
  };
}
