import {
  changeSettings,
  checkScreen,
  expect,
  expectPhase,
  readRecords,
  test,
  type Page,
} from './support';
import {
  addList,
  answerField,
  callNext,
  choose,
  countedAnswers,
  prompt,
  write,
  type Dictionary,
} from './support/words';

const KITCHEN: Dictionary = [
  ['spoon', 'der Löfel'],
  ['fork', 'die Gabel'],
  ['bowl', 'die Schüssel'],
  ['plate', 'der Teller'],
];

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const translate = async (page: Page) => new Map(KITCHEN).get(await prompt(page));

async function openKitchen(openDevice) {
  const page: Page = await openDevice({ at: '#/lists' });
  await addList(page, 'Kitchen', KITCHEN);
  await button(page, 'Name its languages').click();
  await page.getByLabel('Terms in').selectOption('en');
  await page.getByLabel('Translations in').selectOption('de');
  await button(page, 'Save list').click();
  await expect(page.getByLabel('Ask')).toContainText('English › German');
  return page;
}

/** Opens the solo menu on the list, with nothing that moves on by itself. */
async function openMenu(page: Page, settings) {
  await page.goto('#/new/word-solo');
  await page.getByLabel('Words', { exact: true }).selectOption({ label: 'Kitchen' });
  await page.getByText('Parts of speech and timers').click();
  await changeSettings(page, { seconds: 60, ownerPaced: true, ...settings });
}

test('a list is studied to its end, and says which words are known', async ({ openDevice }) => {
  const page = await openKitchen(openDevice);
  await openMenu(page, {});
  await page.goto('#/lists');
  await expect(button(page, '0 of 4 known')).toBeVisible();
  await checkScreen(page, 'study-list');
  await button(page, 'Study: Kitchen').click();

  for (const [term, translation] of KITCHEN) {
    await expect(page.locator('.words-prompt')).toHaveText(term);
    if (term === 'spoon') await checkScreen(page, 'study-flashcard');
    await button(page, 'Turn the card over').click();
    await expect(page.locator('.words-answer')).toHaveText(translation);
    if (term === 'spoon') await checkScreen(page, 'study-flashcard-turned');
    await button(page, 'Not yet').click();
  }
  for (const [term] of KITCHEN) {
    expect(await choose(page, true, KITCHEN)).toBe(term);
    await callNext(page);
  }
  await write(page, 'der Löfel');
  await expectPhase(page, 'reveal');

  // Closing the app loses nothing, and a right pick alone has not made a word known.
  await expect.poll(() => countedAnswers(page)).toEqual([1, 1, 1, 2]);
  await page.reload();
  await button(page, 'End').click();
  await button(page, 'Menu').click();
  await expectPhase(page, 'lobby');
  await button(page, '1 of 4 known').click();
  await expect(page.getByRole('table', { name: 'Known: 1' })).toContainText('spoon');
  await checkScreen(page, 'study-which');
  await page.keyboard.press('Escape');
  await checkScreen(page, 'study-menu');
  await button(page, /^Study/).click();
  for (let left = 3; left > 0; left--) {
    await expect(page.locator('.words-field[data-open=true]')).toBeVisible();
    await write(page, await translate(page));
    await callNext(page);
  }
  await expect(page.getByRole('heading', { name: '3 of 3 learned' })).toBeVisible();
  await expect(button(page, '4 of 4 known')).toBeVisible();
  await checkScreen(page, 'study-results');

  await page.goto('#/lists');
  await page.getByLabel('Ask').selectOption('backwards');
  await expect(button(page, '0 of 4 known')).toBeVisible();
});

test('the field has special letters, waits for an input method, and fits above a keyboard', async ({
  openDevice,
}) => {
  const page = await openKitchen(openDevice);
  await openMenu(page, { answers: 'type', questions: 2 });
  await button(page, /^Classic/).click();
  const field = answerField(page);
  await expect(field).toBeFocused();
  await checkScreen(page, 'typed-question');

  await page.keyboard.type('Tr');
  await page.keyboard.press('ArrowLeft');
  await button(page, 'ü').click();
  await page.keyboard.type('h');
  await expect(field).toHaveValue('Tühr');
  await field.clear();

  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'ねこ', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '猫' });
  await expect(page.locator('.words-field[data-open=true] input')).toHaveValue('猫');

  // What is left of an upright phone, and of one on its side.
  const sizes = [
    { width: 360, height: 330 },
    { width: 740, height: 200 },
  ];
  async function expectInSight(name: string, selectors: string[]) {
    for (const size of sizes) {
      await page.setViewportSize(size);
      for (const selector of selectors)
        await expect(page.locator(selector).first()).toBeInViewport({ ratio: 0.99 });
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `test-results/screens/${name}-${size.width}x${size.height}.png`,
        });
    }
    await page.setViewportSize({ width: 360, height: 640 });
  }
  await expectInSight('typed-keyboard', [
    '.words-prompt',
    '.words-field input',
    '.words-letters button',
  ]);
  // Phones lay the keyboard over the page, and only the visual viewport tells.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 300, configurable: true });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const keys = await page.locator('.words-letters').boundingBox();
  expect(keys.y + keys.height).toBeLessThan(300);
  await page.evaluate(
    () => delete visualViewport.height && visualViewport.dispatchEvent(new Event('resize')),
  );

  const answer = await translate(page);
  await write(page, answer + answer.at(-1));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Nearly! Mind the spelling')).toBeVisible();
  await expectInSight('typed-keyboard-nearly', [
    '.words-prompt',
    '.words-field input',
    '.words-nearly',
  ]);
  await write(page, answer + answer.at(-1).toUpperCase());
  await expect(page.getByText('Not quite!')).toBeVisible();
  await expect(page.locator('.words-difference del')).toHaveText(
    new RegExp(`^${answer.at(-1)}$`, 'i'),
  );
  await expectInSight('typed-keyboard-reveal', [
    '.words-prompt',
    '.words-difference',
    '.words-foot .btn-primary',
  ]);
  await checkScreen(page, 'typed-reveal');

  await callNext(page);
  await expect(field).toHaveValue('');
  await expect(field).toBeFocused();
  await button(page, 'I don’t know').click();
  await callNext(page);
  await checkScreen(page, 'typed-results');
  await button(page, 'Practise these').click();
  await expect(page.locator('.words-head')).toContainText('Pick it · 0/2');
});

test('Review follows its list through a correction and a deletion', async ({ openDevice }) => {
  const page = await openKitchen(openDevice);
  await openMenu(page, { questions: 4 });
  await button(page, /^Classic/).click();
  for (let left = 4; left > 0; left--) {
    await expect(page.locator('.words-choice:enabled').first()).toBeVisible();
    await choose(page, (await prompt(page)) !== 'spoon', KITCHEN);
    await callNext(page);
  }
  await button(page, 'Menu').click();
  await expect(button(page, 'Review Words due: 1')).toBeVisible();
  await page.getByLabel('Words', { exact: true }).selectOption({ label: 'Built-in vocabulary' });
  await expect(button(page, /^Review/)).toBeDisabled();
  await button(page, '1 due: Kitchen').click();

  await page.goto('#/lists');
  await button(page, 'Edit: Kitchen').click();
  await page.getByLabel('Term 1').fill('Spoon');
  await page
    .getByLabel('Term 2')
    .fill('Which of these has four prongs and lies left of the plate?');
  await button(page, 'Add a wrong answer to row 2').click();
  await page.getByLabel('Wrong answer 1 of row 2').fill('das Messer');
  const long = page.getByLabel('Term 2');
  expect(await long.evaluate((cell) => cell.scrollHeight - cell.clientHeight)).toBe(0);
  await checkScreen(page, 'study-editor');
  await button(page, 'Save list').click();
  await expect(button(page, 'Edit: Kitchen')).toBeVisible();

  await page.goto('#/new/word-solo');
  // A capital leaves a row its history. Another question is a new word.
  await button(page, 'Review Words due: 1').click();
  await expect(page.locator('.words-choice:enabled')).toHaveCount(4);
  await choose(page, true, [['Spoon', 'der Löfel']]);
  await callNext(page);
  await expect.poll(() => countedAnswers(page)).toEqual([1, 1, 2]);

  await page.goto('#/lists');
  await button(page, 'Delete: Kitchen').click();
  await button(page, 'Delete').click();
  await expect.poll(() => countedAnswers(page)).toEqual([]);
});

test('"I was right" takes a miss back, and a paused round follows a correction', async ({
  openDevice,
}) => {
  const page = await openKitchen(openDevice);
  await openMenu(page, { answers: 'type', questions: 4 });
  await button(page, /^Classic/).click();
  await expect(answerField(page)).toBeFocused();
  while ((await prompt(page)) !== 'spoon') {
    const asked = await prompt(page);
    await write(page, await translate(page));
    await callNext(page);
    await expect(page.locator('.words-prompt')).not.toHaveText(asked);
  }
  await page.goto('#/lists');
  await button(page, 'Edit: Kitchen').click();
  await page.getByLabel('Translation 1').fill('der Löffel');
  await button(page, 'Save list').click();
  await expect(button(page, 'Edit: Kitchen')).toBeVisible();
  await page.goto('#/new/word-solo/match');
  await write(page, 'der Esslöffel');
  await expect(page.locator('.words-answer')).toHaveText('der Löffel');

  const spoon = async () =>
    (await readRecords(page, 'word-cards'))
      .map(({ value }) => value)
      .find((card) => card?.word.prompt === 'spoon');
  await expect.poll(spoon).toMatchObject({ strength: 0 });
  await checkScreen(page, 'typed-wrong');
  await button(page, 'I was right').dblclick();
  await expect(page.locator('.words-foot')).toContainText('Right!');
  await expect.poll(spoon).toMatchObject({ strength: 2, reps: 1, lapses: 0 });
});
