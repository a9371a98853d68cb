import { button, checkScreen, expect, expectPhase, expectPlayers, joinRoom, main } from './support';
import { changeSettings, startMatch, test } from './support';

test('a pupil has extra time and a plain typeface, and hears each word in its language', async ({
  openDevice,
}) => {
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  const [ada, bo] = [await openDevice({ size: 'smallPhone' }), await openDevice()];
  await teacher.getByLabel('Name of the class').fill('7b');
  await teacher.getByLabel('Pupils, one to a line').fill('Ada\nBo');
  await button(teacher, 'Save class').click();
  await teacher.getByText('Extra time', { exact: true }).click();
  await button(teacher, 'Show who has extra time').click();
  await teacher.getByLabel('Ada', { exact: true }).selectOption('100% more');
  await checkScreen(teacher, 'extra-time');
  await teacher.keyboard.press('Escape');
  await expect(main(teacher)).not.toContainText('100%');
  await teacher.getByText('Usual settings').click();
  await changeSettings(teacher, { answers: 'pick', seconds: 10, revealSeconds: 15 });
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  for (const [name, page] of Object.entries({ Ada: ada, Bo: bo })) {
    await joinRoom(page, await main(teacher).getAttribute('data-room'));
    await button(page, name).click();
    await button(page, `I am ${name}`).click();
  }
  await button(ada, 'How to play').click();
  await ada.getByLabel('Plain typeface').check();
  await checkScreen(ada, 'plain-help');
  await ada.reload();
  await expect(main(ada)).toHaveCSS('font-family', /^system-ui/);
  await expectPlayers(teacher, 2);
  await startMatch(teacher);

  await expect(bo.getByText('Time is up')).toBeVisible();
  await ada.locator('.words-choice').first().click();
  await expect(bo.locator('.words-choice:enabled')).toHaveCount(0);
  await checkScreen(bo, 'extra-time-up');
  await expectPhase(ada, 'reveal');
  await expect(ada.locator('.words-choice[aria-pressed=true]')).toHaveCount(1);
  await checkScreen(ada, 'plain-reveal');
  const answer = await ada.locator('.words-answer .words-spelled').innerText();
  await expect(ada.locator('[data-announcement]')).toContainText(`Right answer: ${answer}`);
  await expect(ada.locator('[data-announcement] [lang=es]')).toHaveText(answer);
});
