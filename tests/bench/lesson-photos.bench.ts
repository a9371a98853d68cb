// A lesson of photos on slow phones, in the simulator. Start is pressed as soon as the list is chosen.
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { photoList, supply } from '../sim/files-setup';
import { World } from '../sim/world';
import { report } from './report';

const [PHONES, BYTES_PER_SECOND] = [30, 100_000];

async function play(photos: number, photoBytes: number) {
  const world = new World([lesson]);
  const { time } = world;
  const [teacher, ...phones] = await world.openRoom(PHONES + 1, { screen: true });
  const list = photoList(Array(photos).fill(photoBytes));
  supply(teacher, list.stored);
  const firstShownAt = new Map();
  const waits = [];
  for (const phone of phones) {
    phone.site.bytesPerSecond = BYTES_PER_SECOND;
    const seen = new Set();
    phone.session.subscribe(async ({ match, files }) => {
      const id = /"file":"(\w+)"/.exec(JSON.stringify(match?.view.question ?? ''))?.[1];
      if (!id || seen.has(id)) return;
      seen.add(id);
      const askedAt = time.now();
      if (!(await files.find(id))) throw new Error('A photo did not arrive');
      waits.push(time.now() - askedAt);
      if (!firstShownAt.has(phone)) firstShownAt.set(phone, time.now());
    });
  }
  const began = time.now();
  void teacher.session.command(list.attach);
  await teacher.command({ type: 'start' });
  await time.until(() => waits.length >= 5 * PHONES, 120_000);

  const name = `${photos} photos of ${photoBytes / 1000} kB`;
  const started = (Math.max(...firstShownAt.values()) - began) / 1000;
  report(`${name}: from Start until every phone has the first`, started, 's', { atMost: 5 });
  report(`${name}: longest wait for a question's photo`, Math.max(...waits), 'ms');
}

await play(40, 25_000);
await play(400, 60_000);
