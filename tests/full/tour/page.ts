// Plays a match between bots, and shows any moment of it in the app's own room screen.
import '../../../src/ui/styles/base.css';
import '../../../src/app/app.css';
import '../../../src/shell/frame';
import '../../../src/features/big-screen/screen';
import { h, render } from 'preact';
import * as appFeatures from '../../../src/app/features';
import { AloneFrame } from '../../../src/features/alone/AloneFrame';
import { ResultBar } from '../../../src/features/alone/ResultBar';
import { Tips } from '../../../src/features/alone/Tips';
import { Match as MatchScreen } from '../../../src/shell/match/Match';
import { loadMode } from '../../../src/shell/modes/modes';
import { Room } from '../../../src/shell/frame/Room';
import { BOT_LEVELS, Match, Random, withDefaults } from '../../../src/engine';
import prompts from '../../../src/modes/punchline/prompts/en.json';
import { matchViewOf } from '../../../src/room/host/match-view';
import { NEW_MEMBER, runningMatch } from '../../../src/room/model/room';
import { newRoom } from '../../../src/room/model/whole-room';
import { firstValuesIn } from '../../../src/room/model/feature';
import { features } from '../../sim/features';
import { viewOf } from '../../../src/room/model/view';
import { savingFault } from '../../../src/storage';
import { language, LANGUAGES } from '../../../src/ui';
import { phrasebook } from '../../../src/ui/phrases';
import { ignoreSecondTaps } from '../../../src/ui/base/second-tap';
import { contextOf } from '../../../src/shell/session/context-of';
import { installFeatures, loadInRoom } from '../../../src/shell/feature';
import { momentsOf } from './moments';

const NAMES = [
  'Wolfgang Wilhelm von Mummelsmann',
  'W'.repeat(32),
  'Mia',
  'Maximiliane Sophie Müller-Lüdens',
];
/** As a cup's caption shortens them. */
const SHORT_NAMES = NAMES.map((name) => `${name.slice(0, 10).trimEnd()}…`);
const BOT_NAMES = ['Widget', 'Glitch', 'Nibble', 'Gizmo', 'Quark'];
const LANGUAGE_NAMES = Object.values(LANGUAGES).map(({ name }) => name);
/** What stands between the names in Punchline's prompts. */
const PROMPT_PARTS = Object.values(prompts).map((prompt) => prompt.split(/\{\w+\}/));
const CODE = 'WMWM';
const app = document.getElementById('app');
let played;
let shownView;

/** Gives the phases in the order they first came. */
async function play(id, players, chosen = {}) {
  const [{ card, mode, ui }] = await Promise.all([loadMode(id), loadInRoom()]);
  const settings = withDefaults(mode.settings, chosen);
  const content = await mode.content?.load(settings, null);
  const length = mode.seating?.fillTo?.(settings) ?? players;
  const seats = Array.from({ length }, (_, id) => ({ id, bot: BOT_LEVELS[(id + 2) % 3] }));
  const match = Match.start(mode, { seats, seed: Random.from(1).save(), settings, content });
  const moments = new Map([
    ...(mode.seats.max > 1 ? [['lobby', [null]]] : []),
    ...momentsOf(match),
  ]);
  played = { card, mode, ui, settings, content, players, seats, moments };
  return [...moments.keys()];
}

function roomOf({ mode, settings, seats }, players, isPlaying, idleWarned) {
  const seated = seats.map(({ id }) => id);
  const isBot = (id) => id >= players || id % 7 === 6;
  const room = {
    ...newRoom(
      { id: '', code: '', secret: '', mode: mode.id, settings: {}, isPublic: false },
      features,
    ),
    members: seats.map(({ id, bot }) => ({
      ...NEW_MEMBER,
      ...firstValuesIn('member', features),
      id,
      name: isBot(id) ? BOT_NAMES[id % BOT_NAMES.length] : NAMES[id % NAMES.length],
      tag: String(1000 + 37 * id),
      bot: isBot(id) ? bot : null,
    })),
    match: isPlaying ? { ...runningMatch('', seated), isRevealSkipped: true } : null,
  };
  const quiet = {
    attachedLabel: null,
    pause: null,
    countdown: null,
    mayCarryOn: false,
    isLeftToBots: false,
  };
  return viewOf(
    room,
    {
      ...quiet,
      settings,
      seated,
      mustUpdate: {},
      contributed: {},
      idleWarned,
    },
    features,
  );
}

/** A first game alone, with its longest tip. */
function aloneScreen(context) {
  const { card, mode, ui } = played;
  const { match } = context;
  const lines = () => ui.howTo.lines().toSorted((a, b) => b.length - a.length);
  const howTo = { ...ui.howTo, lines };
  const isVersus = mode.seats.max > 1;
  const hasTips = isVersus && !card.alone?.teachesItself && !match.ending;
  const tips = hasTips && h(Tips, { ui: { howTo }, onDone() {} });
  return h(
    AloneFrame,
    { mode: mode.id, context, phase: match.view.phase, tips },
    h(MatchScreen, { context, match }),
    isVersus && match.ending && h(ResultBar, { context }),
  );
}

/** What the shown device has asked of the room. Its actions reach the rules, and the screen follows. */
const requests = [];

/**
 * `share` picks one of the phase's moments, from 0 to 1. A `seat` of null is the big screen.
 * `isFinished` shows where "Finish now" leads from there. `notice` is `idle` or `saving`.
 */
function show(
  phase,
  { share, seat, lang, isFinished = false, isAlone = false, notice, isPlain = false },
) {
  document.documentElement.classList.toggle('plain-type', isPlain);
  const { mode, content, moments } = played;
  const all = moments.get(phase);
  const moment = all[Math.round(share * (all.length - 1))];
  const match = moment && new Match(mode, moment, content);
  if (isFinished) match.finish();
  const room = roomOf(
    played,
    isAlone ? 1 : played.players,
    moment !== null,
    notice === 'idle' ? [seat] : [],
  );
  savingFault.value = notice === 'saving' ? 'blocked' : null;
  const shownAt = performance.now();
  const session = {
    // Long enough for an entrance, and short enough to stay in the moment.
    now: () => moment.now + Math.min(performance.now() - shownAt, 1500),
    async act(action) {
      requests.push(action.type);
      const refusal = match.act(seat, action, { isOwner: seat === 0 });
      if (!match.isOver) draw();
      return refusal?.reason ?? null;
    },
    command: async ({ type }) => (requests.push(type), null),
    onReaction: () => () => {},
  };
  function draw() {
    const shown = match && matchViewOf(match, `${phase}${share}`, { seat });
    shownView = shown?.view;
    const value = {
      code: CODE,
      status: { is: 'in' },
      role: 'guest',
      me: seat,
      room,
      match: shown,
    };
    const kind = seat === null ? 'tv' : isAlone ? 'solo' : 'join';
    const place = contextOf({ session, kind, state: { value } });
    render(isAlone ? aloneScreen(place) : h(Room, { context: place }), app);
  }
  language.value = document.documentElement.lang = lang;
  document.documentElement.dir = LANGUAGES[lang].dir;
  render(null, app);
  draw();
}

const textsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** What may show without being a message: names, the room's code, phrases, and words being learned. */
const contentTexts = () =>
  textsIn([
    NAMES,
    BOT_NAMES,
    SHORT_NAMES,
    CODE,
    phrasebook(),
    shownView,
    LANGUAGE_NAMES,
    PROMPT_PARTS,
  ]).filter((text) => text.length > 1);

/** Counts what taps have done: requests, and clicks that got through to a control that does not repeat. */
let clicks = 0;
app.addEventListener(
  'click',
  ({ target }) => (clicks += target.closest('[data-repeats]') ? 0 : 1),
  true,
);
const effects = () => ({ clicks, requests: requests.length });

installFeatures(Object.values(appFeatures));
ignoreSecondTaps();
window.tour = { play, show, contentTexts, effects };
