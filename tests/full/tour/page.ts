// Plays a match between bots, and shows any moment of it in the app's own room screen.
import '../../../src/ui/styles/base.css';
import '../../../src/app/app.css';
import '../../../src/app/play';
import { h, render } from 'preact';
import { loadMode } from '../../../src/app/play/modes';
import { Room } from '../../../src/app/play/Room';
import { seatOf } from '../../../src/app/play/seat';
import { BOT_LEVELS, Match, Random, withDefaults } from '../../../src/engine';
import { language } from '../../../src/ui';

const NAMES = [
  'Wolfgang Wilhelm von Mummelsmann',
  'W'.repeat(32),
  'Mia',
  'Maximiliane Sophie Müller-Lüdens',
];
const app = document.getElementById('app');
let played;

/** Gives the phases in the order they first came. */
async function play(id, players, chosen = {}) {
  const { mode } = await loadMode(id);
  const settings = withDefaults(mode.settings, chosen);
  const content = await mode.content?.load(settings, null);
  const length = mode.fillTo?.(settings) ?? players;
  const seats = Array.from({ length }, (_, id) => ({ id, bot: BOT_LEVELS[(id + 2) % 3] }));
  const match = Match.start(mode, { seats, seed: Random.from(1).save(), settings, content });
  const moments = new Map(mode.seats.max > 1 ? [['lobby', [null]]] : []);
  while (!match.isOver) {
    const { state, now, key } = match;
    const { phase } = match.view(null);
    if (!moments.has(phase)) moments.set(phase, []);
    moments.get(phase).push({ state, now, key });
    match.advance(match.nextAt());
  }
  played = { mode, settings, content, players, seats, moments };
  return [...moments.keys()];
}

function roomOf({ mode, settings, players, seats }, playing) {
  const members = seats.map(({ id, bot }) => ({
    id,
    name: id < players ? NAMES[id % NAMES.length] : `Bot ${id}`,
    tag: String(1000 + 37 * id),
    kind: 'player',
    bot: id < players ? null : bot,
    presence: 'here',
  }));
  const nothing = {
    attachedLabel: null,
    pause: null,
    countdown: null,
    lastMatch: null,
    party: null,
  };
  const seated = seats.map(({ id }) => id);
  return {
    ...nothing,
    mode: mode.id,
    settings,
    host: 0,
    owner: 0,
    members,
    seated,
    playing,
    idleWarned: [],
  };
}

/** `share` picks one of the phase's moments, from 0 to 1. A `seat` of null is the big screen. */
function show(phase, { share, seat, lang }) {
  const { mode, content, moments } = played;
  const all = moments.get(phase);
  const moment = all[Math.round(share * (all.length - 1))];
  const view = moment && mode.view(moment.state, seat, content);
  const value = {
    code: 'WMWM',
    status: { is: 'in' },
    role: 'guest',
    me: seat,
    room: roomOf(played, moment !== null),
    match: moment && { id: `${phase}${share}`, mode: mode.id, key: moment.key, view, record: null },
  };
  const shownAt = performance.now();
  const session = {
    // Long enough for an entrance, and short enough to stay in the moment.
    now: () => moment.now + Math.min(performance.now() - shownAt, 1500),
    act: async () => null,
    command: async () => null,
    onReaction: () => () => {},
  };
  language.value = document.documentElement.lang = lang;
  render(null, app);
  const visit = { session, kind: seat === null ? 'tv' : 'join', state: { value } };
  render(h(Room, { seat: seatOf(visit) }), app);
}

window.tour = { play, show };
