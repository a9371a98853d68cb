import { expect, onTestFinished } from 'vitest';
import { mode as example } from '../../src/modes/lone-number/mode';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { World } from './world';

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Fuckface'];
export const roster = NAMES.map((name) => ({ id: name.toLowerCase(), name }));
const rows = Array.from({ length: 6 }, (_, n) => [`term ${n}`, `answer ${n}`]);
export const pickName = (pupil, ...sharers) => ({ type: 'pick-name', pupil, sharers });
export const assign = (device, pupil, ...sharers) => ({
  type: 'assign',
  seat: device.state.me,
  pupil,
  sharers,
});

/** The first four pupils have picked their names. */
export async function classroom(settings = {}) {
  const world = new World([lesson, race, example]);
  onTestFinished(() => expect(world.errors).toEqual([]));
  const [teacher, ...pupils] = await world.openRoom(5, {
    screen: true,
    settings: { answers: 'type', seconds: 60, revealSeconds: 1, ...settings },
    carriedSettings: { anonymous: true },
    class: { id: '7b', name: '7b', roster, lists: [] },
  });
  for (const [at, pupil] of pupils.entries()) await pupil.command(pickName(roster[at].id));
  await teacher.command({ type: 'attach', attachment: { label: 'Week 3', data: { rows } } });
  await world.time.run(2000);
  const { time, network } = world;
  return { world, time, network, teacher, pupils, code: teacher.state.code };
}

export const rightText = ({ state }) => state.match.view.question.prompt.replace('term', 'answer');

/** Each types their text, or the right one. Ends when the word's reveal has. */
export async function playWord({ time, pupils }, ...texts) {
  await time.until(() => pupils.every(({ state }) => state.match?.view.phase === 'question'));
  for (const [at, pupil] of pupils.entries())
    expect(await pupil.act({ type: 'write', text: texts[at] ?? rightText(pupil) })).toBeNull();
  await time.run(2500);
}

export const wrongIn = ({ entries }) =>
  entries
    .filter(({ word }) => word)
    .map(({ answers }) => answers.find(({ outcome }) => outcome === 'wrong')?.given);
