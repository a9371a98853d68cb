import MEASURED from './lengths.json';

/** By mode and number of players, a match's seconds on a party night. `npm run bench -- lengths` writes them. */
const LENGTHS: Record<string, Record<string, number> | undefined> = MEASURED;

/** The standings and the title card. */
const BETWEEN_GAMES_SECONDS = 40;
/** For a game that has not been measured. */
const USUAL_SECONDS = 300;

/** Between two measured crowds it lies on the line between them, and beyond them it stays level. */
export function secondsOf(mode: string, people: number): number | null {
  const rows = Object.entries(LENGTHS[mode] ?? {}).map(([crowd, seconds]) => ({
    crowd: Number(crowd),
    seconds,
  }));
  const above = rows.find(({ crowd }) => crowd >= people) ?? rows.at(-1);
  const below = rows.findLast(({ crowd }) => crowd <= people) ?? above;
  if (!above || !below) return null;
  const share = above === below ? 0 : (people - below.crowd) / (above.crowd - below.crowd);
  return below.seconds + share * (above.seconds - below.seconds);
}

/** How much of a night this game takes. Whole minutes, so that a list adds up to its total. */
export const minutesOf = (mode: string, people: number): number =>
  Math.round(((secondsOf(mode, people) ?? USUAL_SECONDS) + BETWEEN_GAMES_SECONDS) / 60);

export const totalMinutes = (modes: readonly string[], people: number): number =>
  modes.reduce((sum, mode) => sum + minutesOf(mode, people), 0);
