import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from './messages';

export type Wording = typeof t;
export type Fault = keyof Wording['faults'];

/** These speak of a host and guests. Syncing, which has neither, gives its own. */
export const PairingWording = createContext(() => t);
export const useWording = (): Wording => useContext(PairingWording)();
