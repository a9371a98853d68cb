// Unpacks a package away from the page, which can end it at any time. `sw.ts` knows this file's name.
import initSqlJs, { type SqlJsStatic } from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { readNotes } from '../../../../words/import/anki/database';
import { openPackage, type Package } from '../../../../words/import/anki/package';
import {
  PackageError,
  problemOf,
  type AnkiNote,
  type PackageProblem,
} from '../../../../words/import/anki/types';

export type Request = { file: Blob } | { name: string; maxBytes: number };
export type Reply = AnkiNote[] | Uint8Array | undefined | PackageProblem;

const failWith = (problem: PackageProblem) => (): never => {
  throw new PackageError(problem);
};

/** Fetched here, so that it does not matter which type a host gives the file. */
async function loadSqlite(): Promise<SqlJsStatic> {
  const wasmBinary = await fetch(wasmUrl)
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .catch(failWith('not-loaded'));
  return initSqlJs({ wasmBinary }).catch(failWith('no-wasm'));
}

let opened: Package;

async function answer(request: Request): Promise<Reply> {
  if ('name' in request) return opened.readMedia(request.name, request.maxBytes);
  opened = await openPackage(request.file);
  const database = await opened.readDatabase();
  return readNotes(await loadSqlite(), database);
}

addEventListener('message', async ({ data, ports: [port] }: MessageEvent<Request>) =>
  port!.postMessage(await answer(data).catch(problemOf)),
);
