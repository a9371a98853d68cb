import type { EngineRefusal } from '../../engine';

/** Why a room did not do what was asked. A mode's rules and a feature's commands have reasons of their own besides. */
export type RoomRefusal =
  | EngineRefusal
  | 'too-few'
  | 'playing'
  | 'full'
  | 'no-such-seat'
  | 'not-away'
  | 'unknown-mode'
  | 'update-needed'
  | 'bad-settings'
  | 'bad-attachment'
  | 'bad-name'
  | 'name-fixed'
  | 'owner-stays'
  | 'rude'
  | 'blank'
  | 'too-long'
  | 'too-many'
  | 'public-room'
  | 'too-fast'
  | 'too-large'
  | 'paused'
  | 'others-must-ask'
  | 'untrusted'
  | 'load-failed'
  | 'closed';
