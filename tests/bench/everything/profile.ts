// What a teacher who also learns and plays has stored after a year, or `scale` times that.
import { Random } from '../../../src/engine';
import { plainWord, wordKey } from '../../../src/words/word';
import { backupOfFormat, fileRecord, storedRecords } from '../../fixtures';

export const SIZES = [
  { size: 'usual profile', scale: 1 },
  { size: 'ten times that', scale: 10 },
];
const [PUPILS, WORDS] = [35, 40];
const DAY_MS = 86_400_000;
const SYLLABLES = 'an be chi dor el fü ga hen is jo kra lö mi nu or pe qui ra ß té un ver'.split(
  ' ',
);

export const times = <T>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_, at) => make(at));

const wordFrom = (random: Random) => times(random.int(3, 5), () => random.pick(SYLLABLES)).join('');

export const rowsFrom = (random: Random, count: number) =>
  times(count, () => [wordFrom(random), `${random.pick(['der', 'die'])} ${wordFrom(random)}`]);

/** These are stored with a history. */
const BY_PARTS = ['lists', 'classes', 'word-reports', 'gallery'];
const samples = storedRecords();

/** Today's sample of that shelf, with these fields changed. */
function record(shelf: string, key: string, fields: object) {
  const { version, value } = samples.findLast((sample) => sample.shelf === shelf);
  const history = BY_PARTS.includes(shelf) ? [{ clock: { writer: Date.now() } }] : undefined;
  return { shelf, key, version, value: { ...value, ...fields }, history };
}

export function recordsOf(scale: number, seed = process.env.SEED ?? 'profile') {
  const random = Random.from(seed);
  const id = () => times(12, () => random.int(0, 15).toString(16)).join('');
  const date = () => Date.now() - random.int(1, 365 * 24) * 3_600_000;
  const picture = () => times(64, () => random.pick([...'00001349ae'])).join('');
  const title = () => ({ text: wordFrom(random) });
  const many = (count: number, shelf: string, fields: (key: string) => object, key = id) =>
    times(count * scale, key).map((one) => record(shelf, one, fields(one)));

  const photos = times(20 * scale, () =>
    fileRecord(
      'image/jpeg',
      Buffer.from([255, 216, 255, ...times(25_000, () => random.int(0, 255))]),
    ),
  );
  const list = (name: string, rows: unknown[][], savedAt = date()) => ({
    ...{ id: id(), name, languages: ['en', 'de'], inOrder: false },
    ...{ rows, savedAt },
  });
  const units = times(15 * scale, (at) => list(`Unit ${at}`, rowsFrom(random, WORDS)));
  const long = list('Textbook', rowsFrom(random, 500 * scale), Date.now());
  const withPhotos = rowsFrom(random, photos.length).map(([text, answer], at) => [
    { text, picture: { kind: 'photo', file: photos[at].key } },
    answer,
  ]);
  const lists = [long, list('Photos', withPhotos, long.savedAt - 1), ...units];

  const cards = [long, ...units].flatMap(({ rows }) =>
    rows.map(([prompt, answer]) => {
      const decoys = times(3, () => random.pick(rows)[1]);
      const word = { ...plainWord(prompt, answer), from: 'en', to: 'de', decoys };
      const reviewedAt = date();
      const due = reviewedAt + random.int(1, 400) * DAY_MS;
      return record('word-cards', wordKey(word), { word, reviewedAt, due });
    }),
  );

  const classes = times(2 * scale, (at) => ({
    id: `class-${at}`,
    name: `Class ${at}`,
    roster: times(PUPILS, () => wordFrom(random)).map((firstName) => ({
      id: id(),
      name: `${firstName} ${wordFrom(random)}`,
      firstName,
    })),
    lists: units.slice(at * 5, at * 5 + 5).map((unit) => unit.id),
    room: null,
  }));

  /** Three answers in ten are wrong. */
  function report(classId: string | null, roster: { id: string | null; firstName: string }[]) {
    const { name: listName, rows } = random.pick(units);
    const words = rows.map(([prompt, answer]) => ({
      ...{ prompt, answer, from: 'en', to: 'de' },
      typed: random.int(0, 1) === 0,
    }));
    const lines = roster.map(({ id: pupil, firstName: name }) => {
      const marks = words.map(() => (random.int(0, 9) < 3 ? 'w' : 'r'));
      const given = marks.map((mark, at) => (mark === 'w' ? random.pick(words) : words[at]).answer);
      return { name, pupil, marks: marks.join(), given, standing: null };
    });
    const facts = { id: id(), at: date(), classId, listName, rulings: [] };
    return record('word-reports', facts.id, { ...facts, words, lines });
  }
  const [first, ...others] = classes;
  const friends = times(5, () => ({ id: null, firstName: wordFrom(random) }));

  const handIns = classes.flatMap((of) =>
    of.roster.flatMap(({ id: pupil, firstName: name }) =>
      of.lists.map((list) => {
        const at = date();
        const counts = { total: WORDS, known: random.int(0, 30), learning: 5 };
        const hard = times(5, () => wordFrom(random));
        const progress = { list, listName: 'Unit', name, ...counts, hard, workedAt: at };
        return record('hand-ins', `${of.id}/${pupil}/${list}`, {
          at,
          classId: of.id,
          pupil,
          progress,
        });
      }),
    ),
  );

  const kept = () => ({ title: title(), keptAt: date() });
  return [
    ...photos,
    ...lists.map((one) => record('lists', one.id, one)),
    ...cards,
    ...classes.map((one) => record('classes', one.id, one)),
    ...times(20 * scale, () => report(first.id, first.roster)),
    ...times(80 * scale, () => random.pick(others)).map((of) => report(of.id, of.roster)),
    ...times(5 * scale, () => report(null, friends)),
    ...handIns,
    ...many(100, 'gallery', (picture) => ({ picture, ...kept() }), picture),
    ...many(20, 'podiums', (matchId) => ({
      matchId,
      ...kept(),
      steps: times(3, (at) => ({ place: at + 1, name: wordFrom(random), picture: picture() })),
    })),
    ...many(20, 'chains', (id) => ({
      id,
      ...kept(),
      steps: times(6, (at) => ({ name: wordFrom(random), work: at % 2 ? picture() : title() })),
    })),
    ...many(100, 'word-runs', () => ({ at: date(), finished: true })),
    ...many(100, 'results', () => ({ place: random.int(1, 8) })),
  ];
}

/** As the text of a backup file. */
export function backupOf(all: ReturnType<typeof recordsOf>) {
  const records = all.filter(({ shelf }) => shelf !== 'files');
  const files = all
    .filter(({ shelf }) => shelf === 'files')
    .map(({ key, value }) => JSON.stringify({ id: key, ...value }));
  const { app, exportedAt } = backupOfFormat(1);
  const start = JSON.stringify({ app, format: 2, exportedAt, preferences: {}, records });
  return `${start.slice(0, -1)},"files":[\n${files.join(',\n')}\n]}`;
}
