// Writes Anki packages, in each of the three formats.
import { zipSync, type Zippable } from 'fflate';
import { PbfWriter } from 'pbf';
import initSqlJs from 'sql.js';

export const FORMATS = ['anki2', 'anki21', 'anki21b'] as const;

export interface NoteType {
  name: string;
  fields: string[];
  front: string;
  back: string;
}
export interface Note {
  fields: string[];
  type?: NoteType;
  deck?: string;
  /** A filtered deck that has its card for now. */
  borrowedBy?: string;
}

const ANSWER = '{{FrontSide}}<hr id=answer>';
export const BASIC = {
  name: 'Basic',
  fields: ['Front', 'Back'],
  front: '{{Front}}',
  back: `${ANSWER}{{Back}}`,
};
export const CLOZE = {
  name: 'Cloze',
  fields: ['Text', 'Back Extra'],
  front: '{{cloze:Text}}',
  back: '{{cloze:Text}}<br>{{Back Extra}}',
};
/** As shared decks have it: an index first, and each picture and sound in a field of its own. */
export const SHARED = {
  name: 'Frequent words',
  fields: ['Index', 'Example', 'Example audio', 'English', 'IPA', 'German', 'Audio', 'Picture'],
  front: '<small>{{Index}}</small><h1>{{German}}</h1>{{Audio}}<!-- {{English}} -->',
  back: `${ANSWER}{{IPA}}{{#Picture}}{{Picture}}{{/Picture}}{{English}}{{Example}}{{Example audio}}`,
};

const BLOCK_BYTES = 2 ** 17;
const blockHead = (size: number, kind: number, isLast: boolean) =>
  Buffer.from(Uint32Array.of((size << 3) | (kind << 1) | Number(isLast)).buffer, 0, 3);
/** Like Anki's, a frame does not say how large it is. */
const frameHead = (windowLog = 21) => Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3);

/** A zstd frame of blocks that are not compressed, since Node 20 has no compressor. */
export function zstd(bytes: Uint8Array): Buffer {
  const parts: Uint8Array[] = [frameHead()];
  for (let at = 0; at === 0 || at < bytes.length; at += BLOCK_BYTES) {
    const block = bytes.subarray(at, at + BLOCK_BYTES);
    parts.push(blockHead(block.length, 0, at + BLOCK_BYTES >= bytes.length), block);
  }
  return Buffer.concat(parts);
}

/** Four bytes for each 128 kB of zeros. */
export function zstdZeros(size: number, windowLog?: number): Buffer {
  const blocks = Array.from({ length: Math.ceil(size / BLOCK_BYTES) }, (_, index) => [
    blockHead(BLOCK_BYTES, 1, (index + 1) * BLOCK_BYTES >= size),
    Buffer.of(0),
  ]);
  return Buffer.concat([frameHead(windowLog), ...blocks.flat()]);
}

function message(write: (writer: PbfWriter) => void): Uint8Array {
  const writer = new PbfWriter();
  write(writer);
  return writer.finish();
}

/** `unicase` is put in afterwards, since this SQLite could not make such tables. */
function writeTables(database, types: NoteType[], decks: string[]) {
  database.run(`CREATE TABLE notetypes (id integer PRIMARY KEY, name text COLLATE nocase);
    CREATE TABLE decks (id integer PRIMARY KEY, name text COLLATE nocase);
    CREATE TABLE fields (ntid, ord, name text COLLATE nocase, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    CREATE TABLE templates (ntid, ord, name text COLLATE nocase, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    CREATE UNIQUE INDEX idx_fields_name_ntid ON fields (name, ntid);
    CREATE UNIQUE INDEX idx_templates_name_ntid ON templates (name, ntid)`);
  for (const [id, { name, fields, front, back }] of types.entries()) {
    database.run('INSERT INTO notetypes VALUES (?, ?)', [id, name]);
    for (const [ord, field] of fields.entries())
      database.run('INSERT INTO fields VALUES (?, ?, ?, NULL)', [id, ord, field]);
    const config = message((writer) => {
      writer.writeStringField(1, front);
      writer.writeStringField(2, back);
      writer.writeVarintField(8, 2 ** 52);
    });
    database.run("INSERT INTO templates VALUES (?, 0, 'Card 1', ?)", [id, config]);
  }
  for (const [index, name] of decks.entries())
    database.run('INSERT INTO decks VALUES (?, ?)', [index + 1, name.replaceAll('::', '\x1f')]);
  database.run(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
}

function writeJson(database, types: NoteType[], decks: string[]) {
  const models = types.map(({ name, fields, front, back }) => ({
    name,
    flds: fields.map((field, ord) => ({ name: field, ord })),
    tmpls: [{ qfmt: front, afmt: back }],
  }));
  database.run('INSERT INTO col VALUES (?, ?)', [
    JSON.stringify({ ...models }),
    JSON.stringify(Object.fromEntries(decks.map((name, index) => [index + 1, { name }]))),
  ]);
}

export async function ankiDatabase(notes: Note[], format = 'anki21b'): Promise<Uint8Array> {
  const database = new (await initSqlJs()).Database();
  const types = [...new Set(notes.map(({ type = BASIC }) => type))];
  const decks = [
    ...new Set([
      'Default',
      ...notes.flatMap((note) => [note.deck ?? [], note.borrowedBy ?? []].flat()),
    ]),
  ];
  database.run(`CREATE TABLE col (models text, decks text);
    CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text);
    CREATE TABLE cards (id integer PRIMARY KEY, nid integer, did integer, odid integer);
    BEGIN`);
  for (const [id, { fields, type = BASIC, deck = 'Default', borrowedBy }] of notes.entries()) {
    database.run('INSERT INTO notes VALUES (?, ?, ?)', [
      id,
      types.indexOf(type),
      fields.join('\x1f'),
    ]);
    const [now, home] = [borrowedBy ?? deck, borrowedBy && deck].map(
      (name) => decks.indexOf(name) + 1,
    );
    database.run('INSERT INTO cards VALUES (?, ?, ?, ?)', [id, id, now, home]);
  }
  database.run('COMMIT');
  (format === 'anki21b' ? writeTables : writeJson)(database, types, decks);
  const bytes = database.export();
  database.close();
  return bytes;
}

/** `entries` take the place of the zip's own. */
export async function ankiPackage(
  notes: Note[],
  { format = 'anki21b', media = {} as Record<string, Uint8Array>, entries = {} as Zippable } = {},
): Promise<Buffer> {
  const isLatest = format === 'anki21b';
  const pack = isLatest ? zstd : (bytes: Uint8Array) => bytes;
  const names = Object.keys(media);
  const list = isLatest
    ? message((writer) => {
        for (const name of names)
          writer.writeBytesField(
            1,
            message((entry) => entry.writeStringField(1, name)),
          );
      })
    : Buffer.from(JSON.stringify({ ...names }));
  const files: Zippable = {
    'collection.anki2': await ankiDatabase([{ fields: ['Please update', 'Anki'] }], 'anki2'),
    [`collection.${format}`]: pack(await ankiDatabase(notes, format)),
    ...Object.fromEntries(Object.values(media).map((bytes, index) => [index, pack(bytes)])),
    media: pack(list),
    ...entries,
  };
  return Buffer.from(zipSync(files, { level: isLatest ? 0 : 1 }));
}
