import { t as usual } from '../../pairing/screens/messages';
import type { Wording } from '../../pairing/screens/wording';
import { t } from './messages';

/** Pairing's wording, without its host and guests. */
export const pairingWording = (): Wording => ({
  ...usual,
  ...t.pairing,
  guestShow: () => t.pairing.guestShow,
  faults: { ...usual.faults, ...t.pairing.faults },
});
