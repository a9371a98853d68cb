// Writes each area's types, from its English messages, to an index.d.ts that git ignores.
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { argumentsOf, isArea, messageFolders, readTable, tableCode } from './message-files.js';

const CHILDREN = "import('preact').ComponentChildren";

/** An argument that is used in several ways gets the first type that applies. */
const VALUE_TYPES = [
  [TYPE.tag, `(children: ${CHILDREN}) => ${CHILDREN}`],
  [TYPE.plural, 'number'],
  [TYPE.number, 'number'],
  [TYPE.date, 'Date'],
  [TYPE.time, 'Date'],
  [TYPE.argument, 'string | number'],
  [TYPE.select, 'string | number | boolean'],
];

function typeOf(message) {
  const uses = argumentsOf(message);
  if (uses.length === 0) return 'string';
  const values = [...new Set(uses.map(({ value }) => value))].map((name) => {
    const isUsedAs = ([kind]) => uses.some(({ type, value }) => value === name && type === kind);
    return `${name}: ${VALUE_TYPES.find(isUsedAs)[1]}`;
  });
  const result = uses.some(({ type }) => type === TYPE.tag) ? CHILDREN : 'string';
  return `(values: { ${values.join('; ')} }) => ${result}`;
}

for (const folder of messageFolders()) {
  const file = join(folder, 'index.d.ts');
  if (isArea(folder)) {
    const types = `export declare const t: ${tableCode(readTable(folder, 'en'), typeOf)};\n`;
    // An untouched file keeps the build's and the type checker's caches valid.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== types) writeFileSync(file, types);
  } else {
    // Git leaves the ignored file behind when an area is moved or deleted.
    rmSync(file, { force: true });
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
