// What a tap costs the disks, 15 minutes into a self-paced Lesson of 30, in the simulator.
import { serialize } from 'node:v8';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { playByBot } from '../sim/player';
import { World } from '../sim/world';
import { percentile, report, sum } from './report';

const [PUPILS, MINUTES, MEASURED_MINUTES] = [30, 15, 5];
const settings = { selfPaced: true, questions: 100 };

const world = new World([lesson]);
const [host, ...pupils] = await world.openRoom(PUPILS + 1, { screen: true, settings });
const content = await lesson.content.load(host.state.room.settings, null);
let taps = 0;
const send = (session, action) => (taps++, session.act(action));
for (const pupil of pupils) playByBot(pupil, lesson, { content, send, level: 'easy' });
await host.command({ type: 'start' });
await world.time.run((MINUTES - MEASURED_MINUTES) * 60_000);

const holder = pupils.find(({ inside }) => inside.device === host.inside.host.followers[0]);
const disks = [
  { name: "the host's disk", device: host, slot: 'checkpoint', writes: [] },
  { name: "a holder's disk", device: holder, slot: 'copy', writes: [] },
];
// A browser stores a record in the same form as Node serialises it.
for (const { device, writes } of disks)
  device.drive.onAsked = ({ value, patch }) => writes.push(serialize(patch ?? value).length);
taps = 0;
await world.time.run(MEASURED_MINUTES * 60_000);
if (world.errors.length > 0) throw world.errors[0];
if (host.inside.host.match?.isOnLastScreen !== false) throw new Error('The lesson is over');

report(`Taps in the last ${MEASURED_MINUTES} of ${MINUTES} minutes`, taps, '', { atLeast: 1000 });
for (const { name, device, slot, writes } of disks) {
  report(`One write to ${name}, median`, percentile(writes, 50), 'B', { atMost: 2000 });
  report('  all that is written, for each tap', sum(writes) / taps, 'B');
  report(
    '  the whole record',
    serialize(device.disk.get(`${host.state.code} ${slot}`)).length,
    'B',
  );
}
