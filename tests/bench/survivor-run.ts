import { Match, Random } from '../../src/engine';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { doodle } from '../../src/modes/pixel-survivor/rules/doodle';
import { SPRITES } from '../../src/pixels/sprites';

/** Half of the heroes are random creatures, and half are library sprites. */
export function pictureFor(seed) {
  const random = Random.from(`drawing:${seed}`);
  return seed % 2 ? doodle(random) : random.pick(SPRITES).picture;
}

/** A bot's whole run, with what it had to decide on the way. */
export function playRun(
  seed,
  { level = 'normal', settings = {}, legacy = undefined, boon = '', bot = mode.bot } = {},
) {
  const match = Match.start(
    { ...mode, bot },
    {
      seats: [{ id: 0, bot: level }],
      seed: Random.from(seed).save(),
      settings,
    },
  );
  match.onFault = (error) => {
    throw error;
  };
  match.act(0, { type: 'create', picture: pictureFor(seed), legacy });
  if (boon) match.act(0, { type: 'take', offer: match.state.scene.offers.indexOf(boon) });
  const counts = { turns: 0, choices: 0 };
  const bossFights = {};
  for (let key; match.state.scene.phase !== 'summary'; match.advance(match.nextAt())) {
    if (match.nextAt() === null) throw new Error(`Seed ${seed} is stuck in ${match.key}`);
    const { phase, until, kind, id, turnedIn } = match.state.scene;
    if (key === match.key || until) continue;
    key = match.key;
    counts[phase === 'player_turn' ? 'turns' : 'choices']++;
    if (kind !== 'boss') continue;
    const fight = (bossFights[id] ??= { id, turns: 0 });
    if (phase === 'player_turn') fight.turns++;
    else Object.assign(fight, { won: phase === 'victory', turned: turnedIn !== null });
  }
  const { state: run } = match;
  const { won, endedBy } = run.scene;
  return {
    run,
    won,
    endedBy,
    ...counts,
    bosses: Object.values(bossFights),
    minutes: match.now / 60_000,
  };
}
