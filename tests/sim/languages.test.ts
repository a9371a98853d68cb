import { expect, test } from 'vitest';
import { mode as guesser } from '../../src/modes/pixel-guesser/mode';
import { knock, lobby, mode } from './room-setup';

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

test('a latecomer to Pixel Guesser has blanks in their language before the next stroke', async () => {
  const settings = { drawSeconds: 180 };
  const { world, devices, time, code } = await lobby(2, { modes: [guesser], settings });
  await devices[0].command({ type: 'start' });
  await time.until(() => devices[0].state.match?.view.phase === 'guessing', 20_000);
  const { device: late } = await knock(world, code);
  await late.command({ type: 'language', language: 'uk' });
  await time.run(500);
  expect(late.state.match.view).toMatchObject({ turn: 1, masks: { uk: expect.any(Array) } });
});
