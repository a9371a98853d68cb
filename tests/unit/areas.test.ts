import { expect, test } from 'vitest';
import { defineArea, withMessages } from '../../src/ui/base/areas';

test('messages that failed to load are fetched again for the next module, which may share them', async () => {
  let isOnline = false;
  const load = async () => {
    if (!isOnline) throw new Error('Offline');
    return { default: () => ({ hello: 'Hello' }) };
  };
  const t = defineArea({ en: { load }, de: { load } });
  await expect(withMessages({})).rejects.toThrow('Offline');
  await new Promise((done) => setTimeout(done));
  await expect(withMessages({ unrelated: true })).resolves.toEqual({ unrelated: true });
  isOnline = true;
  await withMessages({});
  expect(t.hello).toBe('Hello');
});
