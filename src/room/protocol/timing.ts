// The waits that all devices must agree on. docs/rooms.md shows how they add up.
export const BEAT_MS = 750;
/** Silence after which a device counts as lost: a stall of 2 s, the wait for a beat, and some delay. */
export const SILENCE_MS = 3250;
export const AWAY_MS = 5000;
/** Before a match goes on after a loss, so that people can look at their screens again. */
export const COUNTDOWN_MS = 2000;
/** How long a room tries to mend itself before it offers "Carry on here". */
export const CARRY_ON_MS = 10_000;
/** A real-time match never runs further than this ahead of what would survive its host. */
export const MAX_ROLLBACK_MS = 1000;
export const IDLE_MS = 60_000;
/** How long a newcomer keeps trying, since the host may just be in another app. */
export const GIVE_UP_MS = 120_000;
/** How long a title card stays before its game: long enough to read the rules. */
export const INTRO_MS = 12_000;
