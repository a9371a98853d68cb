// What "Finish now" counts in each party game. tests/sim/modes.test.ts tries it at every moment.
import { expect, test } from 'vitest';
import { mode as copyCat } from '../../src/modes/copy-cat/mode';
import { mode as royale } from '../../src/modes/copycat-royale/mode';
import { mode as battle } from '../../src/modes/pixel-battle/mode';
import { mode as bluff } from '../../src/modes/pixel-bluff/mode';
import { mode as guesser } from '../../src/modes/pixel-guesser/mode';
import { mode as telephone } from '../../src/modes/pixel-telephone/mode';
import { mode as wheels } from '../../src/modes/wheels/mode';
import { mode as zombie } from '../../src/modes/zombie-pixel/mode';
import { runToPhase, runUntil, startMatch } from './table';
import { english } from './phrases';

const botsPlay = (mode, count, settings?) =>
  startMatch(mode, { people: 0, bots: Array(count).fill('hard'), settings });

async function rankingAfter(playing, moment) {
  const match = await playing;
  runUntil(match, moment);
  match.finish();
  return match.result().ranking;
}

test('Pixel Battle ranks by the duels so far, also of the open round', async () => {
  const match = await botsPlay(battle, 4);
  runUntil(match, ({ state }) => state.ballots?.some(({ choice }) => choice !== null));
  const { choice, pair } = match.state.ballots.find(({ choice }) => choice !== null);
  const [winner, loser] = [choice, pair.find((entry) => entry !== choice)].map(
    (entry) => match.state.entries[entry].seat,
  );
  match.finish();
  const { ranking } = match.result();
  expect([ranking[0].seat, ranking.at(-1).seat]).toEqual([winner, loser]);
  expect([0, 1, 2, 3].map((seat) => match.record(seat).length)).toEqual([1, 1, 1, 1]);
});

test('Pixel Battle keeps the points of earlier prompts, and gives none for unjudged pictures', async () => {
  const match = await botsPlay(battle, 4, { prompts: 3 });
  runToPhase(match, 'results');
  const { ranking } = match.result();
  runUntil(match, ({ state }) => state.drawing?.sheets.some(({ picture }) => picture));
  match.finish();
  expect(match.view(null).phase).toBe('standings');
  expect(match.result().ranking).toEqual(ranking);
});

test('Pixel Guesser pays the artist for a word that some have found', async () => {
  const match = await botsPlay(guesser, 4);
  runUntil(match, ({ state }) => state.solved?.length === 1);
  const { artist, solved } = match.state;
  match.finish();
  const scorers = match.result().ranking.filter(({ score }) => score > 0);
  expect(scorers.map(({ seat }) => seat).sort()).toEqual([artist, solved[0].seat].sort());
});

test('Pixel Telephone keeps the lines that were handed in, and no chain without one', async () => {
  const match = await startMatch(telephone, { people: 3 });
  runToPhase(match, 'writing');
  match.act(1, { type: 'write', text: 'A goose runs a bank' });
  match.finish();
  expect(match.state.chains.map(([{ seat, work }]) => [seat, english(work)])).toEqual([
    [1, 'A goose runs a bank'],
  ]);
});

test('Pixel Bluff scores a picture whose reveal has begun, once, and none before', async () => {
  const at = (phase) => rankingAfter(botsPlay(bluff, 4), ({ state }) => state.phase === phase);
  expect((await at('picking')).map(({ score }) => score)).toEqual([0, 0, 0, 0]);
  expect((await at('reveal'))[0].score).toBeGreaterThan(0);
  expect(await at('reveal')).toEqual(await at('scores'));
});

test('CopyCat counts a round once it is judged', async () => {
  const scoresAt = async (phase) =>
    (await rankingAfter(botsPlay(copyCat, 2), ({ state }) => state.phase === phase)).map(
      ({ score }) => score,
    );
  expect(await scoresAt('drawing')).toEqual([0, 0]);
  expect(await scoresAt('copycat-result')).toEqual([1, 0]);
});

test('in CopyCat Royale those who are still in share the crown', async () => {
  const ranking = await rankingAfter(botsPlay(royale, 6), ({ state }) => state.round === 2);
  expect(ranking.map(({ place }) => place).slice(0, 5)).toEqual([1, 1, 1, 1, 5]);
});

test('in Zombie Pixel those who are alive win, with the seconds so far', async () => {
  const match = await botsPlay(zombie, 10, { lanternNight: false });
  runUntil(match, ({ state }) => state.tick === 20);
  match.finish();
  expect(match.view(null)).toMatchObject({ phase: 'results', winners: 'survivors' });
  expect(match.result().ranking.filter(({ score }) => score === 102)).toHaveLength(9);
});

test('in Wheels the higher crown wins', async () => {
  const match = await botsPlay(wheels, 2);
  runUntil(
    match,
    ({ state: { phase, board } }) => phase === 'spinning' && board[0].crown !== board[1].crown,
  );
  const { board, seats } = match.state;
  match.finish();
  const leader = seats[board[0].crown > board[1].crown ? 0 : 1];
  expect(match.result().ranking[0]).toEqual({ seat: leader, place: 1, score: 1 });
});
