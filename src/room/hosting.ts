// The host's code loads apart, so that a guest does not wait for it on the way to the lobby.
import type * as Code from './host';

let loaded: typeof Code | undefined;

export const loadHosting = async (): Promise<typeof Code> => (loaded ??= await import('./host'));
