// Which modules share a script. Left alone, Vite makes hundreds of tiny ones, which cost a round trip
// for every six and compress badly. `npm run bench -- size` shows what a change here does.
import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath } from 'vite';
import { SOURCE } from './message-files.js';

/** A group of the modules whose path below `src` begins with one of these patterns. */
function group(name, ...patterns) {
  const pattern = new RegExp(`^(${patterns.join('|')})`);
  const test = (id) => /\.[jt]sx?$/.test(id) && pattern.test(normalizePath(relative(SOURCE, id)));
  return { name, test };
}

const TO_THE_LOBBY = [
  // With PeerJS, this is enough to call the host while the rest arrives.
  group('net', 'net/(index|channel)', 'room/platform/pipe'),
  // What pages without a room use too, so that they need not load the room.
  group(
    'pages',
    'ui/(index|words/languages)',
    'shell/page/(Page|clipboard|Confirm)',
    'shell/modes/(modes|FamilyList|HowTo)',
    'shell/(platform/room-store|match/TypefaceToggle)',
    'kit/results/ui/celebrated',
    'room/model/policy',
    'pixels/schema',
    'words/(list|media|file-id)\\.',
    'text/fold',
    '.*node_modules/(fflate/|@noble/hashes/utils)',
  ),
  group('room', 'shell/frame/index', 'features/[\\w-]+/(in-room|room/index)\\.'),
];

const SHARED = [
  group('calls', 'net/(direct|beyond-dialling)'),
  group(
    'common',
    'storage/(index|shelf/|gallery)',
    'shell/(stored-data/|results/|page/moment)',
    'kit/(hiding/|(phases|voting|results)/(index|settings)|results/ui/index)',
    'text/joining',
    'ui/(base/(keys|tab-value|useAboveKeyboard)|drawing/useDraft)',
  ),
  group('unfinished', 'shell/platform/stored-rooms', '(features/[\\w-]+|modes/.*/ui)/unfinished'),
  group('match', 'shell/(frame/in-match|match/StillScreen|lobby/RoomOptions)'),
  group('editor', 'ui/drawing/', 'pixels/(index|compare)'),
  group('sprites', 'pixels/sprites'),
  // These bring the built-in phrases, which are large.
  group(
    'pictures',
    'kit/(pictures|phases|results|drawing|voting|prompts|wording)/',
    'kit/bots/(?!tracing)',
    'kit/writing/(index|ui/)',
  ),
  group('copying', 'kit/copying/'),
  group('answers', 'words/answers/', 'text/distance'),
  group('naming', 'kit/writing/'),
  group('turns', 'kit/(turns|roles)/'),
  group(
    'lists',
    'storage/(lists|files|further-answers)',
    'words/strength',
    'modes/words/shared/ui/sources/index',
  ),
  // So that the home screen asks for all of these at once.
  group('carry-on', 'app/home/CarryOn', 'modes/.*/ui/home/'),
  group('rows', 'kit/(media|rows|speech)/', 'ui/words/'),
  group(
    'sharing',
    'features/lists/sharing/(?!ListPage|ShareDialog|ShareLink)',
    'storage/exchange/',
  ),
  group('questions', 'words/decks/(questions|vocabulary|entry)'),
  group('tables', 'engine/tables'),
  group('words', 'modes/words/shared/(flow/|steps/|ui/(define|AtTable|parts/))'),
];

/** A game's rules and its screens are always loaded together. */
const modesIn = (folder) =>
  readdirSync(join(SOURCE, folder))
    .filter((name) => name !== 'shared' && existsSync(join(SOURCE, folder, name, 'ui')))
    .map((name) => group(name, `${folder}/${name}/(mode|rules|ui/index)\\.`));

const BEHIND_THE_LOBBY = [...SHARED, ...modesIn('modes'), ...modesIn('modes/words')];

/** A group takes along what its modules import, unless an earlier group has it. */
export const SCRIPT_GROUPS = [
  // Its sheet orders the CSS layers, so that must come first.
  { name: 'index', tags: ['$initial'] },
  ...TO_THE_LOBBY,
  ...BEHIND_THE_LOBBY,
];

/** Likewise, these have one file of messages for each language. */
export const MESSAGE_GROUPS = {
  home: group('home', 'app/main').test,
  lobby: (id) => TO_THE_LOBBY.some(({ test }) => test(id)),
  ...Object.fromEntries(BEHIND_THE_LOBBY.map(({ name, test }) => [name, test])),
};
