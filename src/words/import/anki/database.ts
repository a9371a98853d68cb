// The notes of a package's database, with their types and decks.
import type { Database, SqlJsStatic } from 'sql.js';
import * as v from 'valibot';
import { MAX_LINE_LENGTH } from '../cells';
import { stringOf } from './protobuf';
import { MAX_NOTES, PackageError, SUBDECK, type AnkiNote, type NoteType } from './types';

const FIELD_END = '\x1f';
/** With room for a picture that was pasted into the HTML itself. */
const MAX_FIELD_LENGTH = 1_000_000;

const id = v.number();
const text = v.string();
const json = <Schema extends v.GenericSchema>(
  entry: Schema,
): v.GenericSchema<string, Record<string, v.InferOutput<Schema>>> =>
  v.pipe(text, v.parseJson(), v.record(text, entry));

const select = <const Items extends v.TupleItems>(
  database: Database,
  query: string,
  ...columns: Items
): v.InferOutput<v.TupleSchema<Items, undefined>>[] =>
  v.parse(v.array(v.tuple(columns)), database.exec(query)[0]?.values ?? []);

interface Names {
  types: Map<number, NoteType>;
  decks: Map<number, string>;
}

const byId = <T, U>(items: Record<string, T>, change: (item: T, id: number) => U): Map<number, U> =>
  new Map(Object.entries(items).map(([key, item]) => [Number(key), change(item, Number(key))]));

/** The two older formats keep them as JSON. */
function namesInJson(database: Database): Names {
  const named = v.object({ name: text });
  const template = v.object({ qfmt: text, afmt: text });
  const type = v.object({ name: text, flds: v.array(named), tmpls: v.array(template) });
  const [types, decks] = select(
    database,
    'SELECT models, decks FROM col',
    json(type),
    json(named),
  )[0]!;
  return {
    types: byId(types, ({ name, flds, tmpls: [first] }, key) => ({
      id: key,
      name,
      fields: flds.map((field) => field.name),
      front: first?.qfmt ?? '',
      back: first?.afmt ?? '',
    })),
    decks: byId(decks, ({ name }) => name),
  };
}

function namesInTables(database: Database): Names {
  // SQLite will not read these tables without Anki's own order of names, which is not needed here.
  database.run(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
    PRAGMA writable_schema = RESET`);
  const types = new Map<number, NoteType>();
  const query = `SELECT id, notetypes.name, templates.config
    FROM notetypes JOIN templates ON ntid = id AND ord = 0`;
  for (const [key, name, card] of select(database, query, id, text, v.instance(Uint8Array)))
    types.set(key, {
      id: key,
      name,
      fields: [],
      front: stringOf(card, 1),
      back: stringOf(card, 2),
    });
  for (const [key, name] of select(
    database,
    'SELECT ntid, name FROM fields ORDER BY ord',
    id,
    text,
  ))
    types.get(key)?.fields.push(name);
  const decks = select(database, 'SELECT id, name FROM decks', id, text);
  return {
    types,
    decks: new Map(decks.map(([key, name]) => [key, name.replaceAll(FIELD_END, SUBDECK)])),
  };
}

/** Parsing a huge field would hold up the page. Its start, as text, is still too long for a row. */
const fieldsOf = (joined: string): string[] =>
  joined
    .split(FIELD_END)
    .map((html) =>
      html.length > MAX_FIELD_LENGTH
        ? html.slice(0, MAX_LINE_LENGTH).replace(/[<[\s]/g, '·')
        : html,
    );

function notesIn(database: Database): AnkiNote[] {
  const valueOf = (query: string): unknown => database.exec(query)[0]?.values[0]?.[0];
  if (Number(valueOf('SELECT count(*) FROM notes')) > MAX_NOTES)
    throw new PackageError('too-large');
  if (['notes', 'cards'].some((table) => valueOf(`PRAGMA quick_check(${table})`) !== 'ok'))
    throw new PackageError('damaged');
  const hasTables = valueOf("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'");
  const { types, decks } = hasTables ? namesInTables(database) : namesInJson(database);

  const notes = new Map<number, AnkiNote>();
  const noteQuery = 'SELECT id, mid, flds FROM notes ORDER BY id';
  for (const [key, typeId, fields] of select(database, noteQuery, id, id, text)) {
    const type = types.get(typeId);
    if (!type) throw new PackageError('damaged');
    notes.set(key, { number: notes.size + 1, type, fields: fieldsOf(fields), decks: [] });
  }
  // A filtered deck only borrows a card from the one in `odid`.
  const cardQuery = 'SELECT DISTINCT nid, iif(odid, odid, did) FROM cards';
  for (const [key, deck] of select(database, cardQuery, id, id))
    if (decks.has(deck)) notes.get(key)?.decks.push(decks.get(deck)!);
  if (notes.size === 0) throw new PackageError('no-notes');
  return [...notes.values()];
}

export function readNotes(sql: SqlJsStatic, bytes: Uint8Array): AnkiNote[] {
  const database = new sql.Database(bytes);
  try {
    return notesIn(database);
  } finally {
    database.close();
  }
}
