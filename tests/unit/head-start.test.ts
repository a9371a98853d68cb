import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withHeadStart } from '../../src/net/head-start';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function dialAhead() {
  const links = [];
  const dial = async (code) => links[links.push({ code, close: vi.fn() }) - 1];
  return { links, network: withHeadStart({ dial }, 'CDFH') };
}

test('the first dial of the code gets the link that was made ahead, and keeps it', async () => {
  const { links, network } = dialAhead();
  expect(links).toHaveLength(1);
  expect(await network.dial('XXXX')).toBe(links[1]);
  expect(await network.dial('CDFH')).toBe(links[0]);
  expect(await network.dial('CDFH')).toBe(links[2]);
  await vi.runAllTimersAsync();
  expect(links[0].close).not.toHaveBeenCalled();
});

test('a link that nobody asks for is closed, and not handed out later', async () => {
  const { links, network } = dialAhead();
  await vi.runAllTimersAsync();
  expect(links[0].close).toHaveBeenCalled();
  expect(await network.dial('CDFH')).toBe(links[1]);
});
