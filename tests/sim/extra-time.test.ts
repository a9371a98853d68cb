import { expect, test } from 'vitest';
import { assign, classroom, rightText, roster } from './class-setup';

const giveTo = (pupil) => ({ type: 'extra-time', factors: [[pupil, 2]] });
const secondsOn = ({ state }) => (state.match.view.endsAt - state.match.view.startedAt) / 1000;

/** Plays a word across a reload of the teacher's device. Returns the pupils' times, and all that Ada was sent. */
async function lessonFavouring(pupil) {
  const { time, network, teacher, pupils } = await classroom({ seconds: 10 });
  let sent = '';
  network.tap = (_, to, frame) => {
    if (to === pupils[0].node) sent += Buffer.from(frame).toString('latin1');
  };
  expect(await teacher.command(giveTo(pupil))).toBeNull();
  await teacher.command({ type: 'start' });
  await time.run(1000);
  teacher.closePage();
  teacher.reopen();
  await time.until(() => pupils.every(({ state }) => state.match?.view.phase === 'question'));
  const seconds = [...pupils, teacher].map(secondsOn);
  await pupils[3].act({ type: 'write', text: rightText(pupils[3]) });
  await time.until(() => pupils[0].state.match.view.phase === 'reveal');
  return { seconds, sent };
}

test('a pupil has the extra time that the teacher gave, and no byte tells another who has', async () => {
  const [bo, cy] = [await lessonFavouring('bo'), await lessonFavouring('cy')];
  expect(bo.seconds).toEqual([20, 40, 20, 20, 20]);
  expect(cy.seconds).toEqual([20, 20, 40, 20, 20]);
  expect(bo.sent).toContain('reveal');
  expect(bo.sent).toBe(cy.sent);
});

test('pupils who share a device have the time of any of them', async () => {
  const { time, teacher, pupils } = await classroom({ seconds: 10 });
  await teacher.command(giveTo(roster[4].id));
  expect(
    await teacher.command({ ...assign(pupils[0], 'ada'), sharers: [roster[4].id] }),
  ).toBeNull();
  await teacher.command({ type: 'start' });
  await time.until(() => pupils[0].state.match?.view.phase === 'question');
  expect(secondsOn(pupils[0])).toBe(40);
});

test('a pupil cannot give extra time', async () => {
  const { pupils } = await classroom();
  expect(await pupils[0].command(giveTo('ada'))).toBe('not-owner');
});
