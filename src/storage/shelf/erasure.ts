// Pupils and classes that were erased. Their ids stay, so that no older copy brings them back.
import * as v from 'valibot';
import { defineShelf } from '.';

/** By id. `records.ts` reads it under this name with every write of pupils' data. */
export const erasedShelf = defineShelf({
  name: 'erased',
  version: 1,
  schema: v.literal(true),
  dateOf: () => 0,
  isUnseen: true,
});

/** An erasure is for good, so someone who is brought back on purpose gets a new id. */
function newId(id: string, erased: ReadonlySet<string>): string {
  return erased.has(id) ? newId(`${id}r`, erased) : id;
}

/** Keys join ids with slashes. */
export const keyAnew = (key: string, erased: ReadonlySet<string>): string =>
  key
    .split('/')
    .map((id) => newId(id, erased))
    .join('/');

export const valueAnew = (value: unknown, erased: ReadonlySet<string>): unknown =>
  JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string' ? newId(part, erased) : part,
  );
