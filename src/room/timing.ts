/** The waits that host and guests must agree on. docs/rooms.md shows how they add up. */
export const BEAT_MS = 1000;
/** Silence after which either side starts to doubt the link. */
export const SUSPECT_MS = 3000;
export const AWAY_MS = 5000;
/** Longer than a reload takes, so that an heir does not depose a host who is on its way back. */
export const TAKEOVER_MS = 7000;
/** From a host's first doubt until a successor would surely have claimed the room code. */
export const LOOK_MS = TAKEOVER_MS - SUSPECT_MS + 5000;
/** A gap this long between two of our own timers means that this device was asleep. */
export const SLEEP_GAP_MS = 2500;
export const IDLE_MS = 60_000;
/** How long a missing host may just be in another app. */
export const GIVE_UP_MS = 120_000;
