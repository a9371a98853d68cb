import { CATALOGUE } from '../../../src/modes/catalogue';
import { shortSettings } from '../../sim/short-settings';

/** Only the word games' topic has more. Those games share it, and its choices are dealt among them. */
const MOST_CHOICES = 5;
const WORD_GAMES = CATALOGUE.map(({ card }) => card)
  .filter(({ group }) => group === 'words')
  .map(({ id }) => id);

function choicesOf(mode, setting) {
  // The most rounds go with the shortest times, to get far in them.
  if (setting.kind === 'number')
    return setting.unit === 'seconds' ? [setting.min, setting.max] : [setting.max, setting.min];
  if (setting.kind === 'toggle') return [!setting.default, setting.default];
  const values = [...setting.options];
  if (values.length <= MOST_CHOICES || !WORD_GAMES.includes(mode.id)) return values;
  return values.filter((_, at) => WORD_GAMES[at % WORD_GAMES.length] === mode.id);
}

/** A match of at most about a minute. */
export function quickSettings(mode) {
  const short = shortSettings(mode);
  const isCount = (key) => mode.settings[key].unit !== 'seconds';
  const quick = (key) => Math.max(mode.settings[key].min, Math.min(short[key], 3));
  return Object.fromEntries(
    Object.keys(short).map((key) => [key, isCount(key) ? quick(key) : short[key]]),
  );
}

/**
 * Has `play(settings)` called until every choice of every setting has been in a match, many to a match.
 * A number's choices are its least and its most. `play` resolves to false if the rules refuse the mix.
 */
export async function playEveryChoice(mode, play) {
  const open = Object.entries(mode.settings).map(([key, setting]) => ({
    key,
    values: choicesOf(mode, setting),
  }));
  const refused = [];
  for (let due; (due = open.filter(({ values }) => values.length > 0)).length > 0;) {
    // A mix that is refused is halved, and what is left out waits for a later match.
    for (; ; due = due.slice(0, Math.ceil(due.length / 2))) {
      const mix = Object.fromEntries(due.map(({ key, values }) => [key, values[0]]));
      for (const { key } of due) {
        const { onlyWith } = mode.settings[key];
        if (onlyWith) mix[onlyWith] = true;
      }
      if (await play({ ...quickSettings(mode), ...mix })) {
        for (const { key, values } of due) if (mix[key] === values[0]) values.shift();
        break;
      }
      if (due.length === 1) refused.push(`${due[0].key}: ${due[0].values.shift()}`);
      if (due.length === 1) break;
    }
  }
  return refused;
}
