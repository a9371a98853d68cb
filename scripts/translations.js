// Lists what is missing or wrong in the languages that are named, or in all of them.
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileOf, LANGUAGES_FILE, readJson } from './message-files.js';
import { faultsIn, translatedFolders } from './translation-faults.js';

const known = Object.keys(readJson(LANGUAGES_FILE));
const codes = process.argv.length > 2 ? process.argv.slice(2) : known;

function faultsOfFile(folder, code) {
  if (!existsSync(fileOf(folder, code))) return ['the file is missing'];
  try {
    return faultsIn(folder, code);
  } catch (error) {
    return [`the file cannot be read: ${error.message}`];
  }
}

for (const code of codes) {
  const faults = known.includes(code)
    ? translatedFolders().flatMap((folder) =>
        faultsOfFile(folder, code).map(
          (fault) => `${relative('', fileOf(folder, code))}: ${fault}`,
        ),
      )
    : [`${relative('', LANGUAGES_FILE)}: ${code} is missing`];
  console.log([...faults, `${code}: ${faults.length || 'nothing'} to mend`].join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}
