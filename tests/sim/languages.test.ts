import { expect, test } from 'vitest';
import { lobby, mode } from './room-setup';

test('a match has its people’s languages from the start, and follows a change', async () => {
  const seen = [];
  const speaking = {
    ...mode,
    content: { load: async () => 'none', inLanguages: async (_, languages) => languages },
    setup: (settings, seats, ctx) => (seen.push(ctx.content), mode.setup(settings, seats, ctx)),
    view: (state, seat, content) => (seen.push(content), mode.view(state, seat, content)),
  };
  const { devices, time } = await lobby(3, { modes: [speaking] });
  await devices[1].command({ type: 'language', language: 'tr' });
  await devices[0].command({ type: 'start' });
  expect(seen[0]).toEqual({ 1: 'tr' });
  await devices[2].command({ type: 'language', language: 'uk' });
  await time.run(100);
  expect(seen.at(-1)).toEqual({ 1: 'tr', 2: 'uk' });
});
