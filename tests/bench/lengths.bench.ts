// Measures how long each game takes on a party night, and writes the planner's table.
// MODES=a,b measures only those.
import { readFileSync, writeFileSync } from 'node:fs';
import { CATALOGUE, loadRules } from '../../src/modes/catalogue';
import { meanSeconds } from '../sim/human-pace';

const TABLE = 'src/features/party/plan/lengths.json';
const CROWDS = [2, 3, 4, 5, 6, 8, 9, 12, 16, 17, 20, 32, 100];
/** Each crowd plays matches until it has filled this many seats, but three at least. */
const SEATS = 60;

const table = JSON.parse(readFileSync(TABLE, 'utf8'));
const asked = process.env.MODES?.split(',');
for (const { card } of CATALOGUE) {
  const { min, max } = card.seats;
  if (max === 1 || asked?.includes(card.id) === false) continue;
  const mode = await loadRules(card.id);
  const row = (table[card.id] = {});
  for (const people of CROWDS.filter((crowd) => crowd >= min && crowd <= max)) {
    const matches = Math.max(3, Math.round(SEATS / people));
    row[people] = Math.round(await meanSeconds(card, mode, people, matches, 'table'));
  }
  console.log(card.id, JSON.stringify(row));
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
}
