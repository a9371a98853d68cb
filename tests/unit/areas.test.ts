import { afterAll, beforeEach, expect, test, vi } from 'vitest';

let defineArea, withMessages, language, chosenLanguage;

// Each test has a registry and a language of its own.
beforeEach(async () => {
  vi.resetModules();
  ({ defineArea, withMessages } = await import('../../src/ui/base/areas'));
  ({ language, chosenLanguage } = await import('../../src/ui/base/language'));
  language.value = chosenLanguage.value = 'en';
});
afterAll(() => vi.resetModules());

const settle = () => new Promise((resolve) => setTimeout(resolve));

/** An area whose downloads end when the test says so. Its one message is its language's code. */
function slowArea() {
  const waiting = { en: [], de: [] };
  const sourceOf = (code) => ({
    load: () => new Promise((resolve, reject) => waiting[code].push({ resolve, reject })),
  });
  const end = (code, how) => {
    waiting[code].splice(0).forEach(how);
    return settle();
  };
  return {
    t: defineArea({ en: sourceOf('en'), de: sourceOf('de') }),
    waiting,
    arrive: (code) => end(code, ({ resolve }) => resolve({ default: () => ({ code }) })),
    fail: (code) => end(code, ({ reject }) => reject(new Error('offline'))),
  };
}

test('an import waits for its area, which asks for the current language alone', async () => {
  const area = slowArea();
  const imported = vi.fn();
  void withMessages({}).then(imported);
  await settle();
  expect(imported).not.toHaveBeenCalled();
  expect(() => area.t.code).toThrow('before they had loaded');
  await area.arrive('en');
  expect(imported).toHaveBeenCalled();
  expect({ ...area.t }).toEqual({ code: 'en' });
  expect(area.waiting.de).toEqual([]);
});

test('a failed area fails its import until it loads, and no later import', async () => {
  const [area, module] = [slowArea(), {}];
  for (let attempt = 0; attempt < 2; attempt++) {
    const failure = withMessages(module).catch(({ message }) => message);
    await area.fail('en');
    expect(await failure).toBe('offline');
  }
  await withMessages({});
  const imported = withMessages(module);
  await area.arrive('en');
  expect(await imported).toBe(module);
});

test('the language changes once every area has it, and an area that comes meanwhile gets both', async () => {
  const [first, second] = [slowArea(), slowArea()];
  await Promise.all([first.arrive('en'), second.arrive('en')]);
  chosenLanguage.value = 'de';
  const late = slowArea();
  await Promise.all([first.arrive('de'), late.arrive('en'), late.arrive('de')]);
  expect([first.t.code, second.t.code, late.t.code]).toEqual(['en', 'en', 'en']);
  await second.arrive('de');
  expect([first.t.code, second.t.code, late.t.code]).toEqual(['de', 'de', 'de']);
});

test('a language that fails to load is not kept as the choice', async () => {
  const area = slowArea();
  await area.arrive('en');
  chosenLanguage.value = 'de';
  await area.fail('de');
  expect([language.value, chosenLanguage.value]).toEqual(['en', 'en']);
});

test('a language that arrives after it was taken back is not shown', async () => {
  const area = slowArea();
  await area.arrive('en');
  chosenLanguage.value = 'de';
  chosenLanguage.value = 'en';
  await area.arrive('de');
  expect(area.t.code).toBe('en');
});
