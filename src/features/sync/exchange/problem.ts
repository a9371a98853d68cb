import type { BrokerFailure } from '../../../room/platform/link';
import { StorageError, type Fault } from '../../../storage/database/fault';

/** Why a sync ended early. `-there` is the other device's doing. */
export type Problem =
  | BrokerFailure
  | 'unknown-code'
  | 'expired'
  | 'absent'
  | 'unreachable'
  | 'no-route'
  | 'stranger'
  | 'same-device'
  | 'update-here'
  | 'update-there'
  | 'unconfirmed'
  | 'declined'
  | 'cancelled'
  | 'cancelled-there'
  | 'broken'
  | 'garbled'
  | 'full'
  | 'storage'
  | 'storage-there'
  | 'crashed';

export class SyncError extends Error {
  constructor(readonly problem: Problem) {
    super(`Sync: ${problem}`);
  }
}

/** Storage is interrupted when the page is left. */
const BY_FAULT: Partial<Record<Fault, Problem>> = { full: 'full', interrupted: 'cancelled' };

export function asSyncError(error: unknown): SyncError {
  if (error instanceof SyncError) return error;
  if (error instanceof StorageError) return new SyncError(BY_FAULT[error.fault] ?? 'storage');
  console.error(error);
  return new SyncError('crashed');
}
