// What an Anki package holds, and why one may be refused.

export const MAX_PACKAGE_BYTES = 4_000_000_000;
/** Of the database of notes, unpacked. It is all that has to be in memory at once. */
export const MAX_DATABASE_BYTES = 250_000_000;
export const MAX_NOTES = 200_000;
export const MAX_PACKAGE_FILES = 200_000;

export type PackageProblem = 'too-large' | 'damaged' | 'no-notes' | 'not-loaded' | 'no-wasm';

export class PackageError extends Error {
  constructor(readonly problem: PackageProblem) {
    super(problem);
  }
}

/** Whatever a library throws on reading a package means that it is damaged. */
export const problemOf = (error: unknown): PackageProblem =>
  error instanceof PackageError ? error.problem : 'damaged';

export interface NoteType {
  id: number;
  name: string;
  fields: string[];
  /** The templates of its first card. The others ask the same fields in another way. */
  front: string;
  back: string;
}

export interface AnkiNote {
  /** Its place in the package, from 1. */
  number: number;
  type: NoteType;
  fields: string[];
  /** Those that have one of its cards, by their full names, such as `German::Unit 1`. */
  decks: string[];
}

export const SUBDECK = '::';
