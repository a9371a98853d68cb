/**
 * Why a transaction failed. Nothing was changed, except after `unconfirmed`: then the database had
 * taken every request and has not said whether it kept them.
 */
export type Fault = 'full' | 'blocked' | 'silent' | 'unconfirmed' | 'interrupted';

export class StorageError extends Error {
  constructor(
    readonly fault: Fault,
    cause?: unknown,
  ) {
    super(`Storage: ${fault}`, { cause });
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof StorageError) return error.fault;
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** For work that reads before it writes: a read that fails makes it false, as a write does. */
export const orFalse = <T>(work: Promise<T>): Promise<T | false> =>
  work.catch((error: unknown) => {
    if (error instanceof StorageError) return false;
    throw error;
  });
