import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Match, readSnapshot } from '../../src/engine';
import { CATALOGUE } from '../../src/modes/catalogue';
import { runUntil, strictly } from './table';

const read = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
/** Bots' matches of earlier versions, one snapshot for each phase of each drawing game. */
const SAVED = ['drawing-matches.v1', 'drawing-matches.with-pairs'].flatMap(read);
const phaseOf = ({ state }) => (state.stage ?? state).phase;

test.each(SAVED.map((saved) => [saved.mode, saved.version, phaseOf(saved), saved]))(
  'a match of %s saved by version %i in %s plays on to its ranking',
  async (id, _, phase, saved) => {
    const { mode } = await CATALOGUE.find(({ card }) => card.id === id).rules();
    const snapshot = readSnapshot(mode, saved);
    expect(snapshot).toMatchObject({ version: mode.version });
    expect(JSON.stringify(snapshot)).not.toMatch(/"en":"/);
    const content = await mode.content?.load(snapshot.settings, null);
    const match = new Match(strictly(mode), snapshot, content);
    match.onFault = (error) => expect.unreachable(String(error));
    for (const seat of [null, 0]) expect(v.parse(mode.views, match.view(seat)).phase).toBe(phase);
    runUntil(match, () => match.isOver);
    expect(match.result().ranking).toHaveLength(saved.seats.length);
  },
);
