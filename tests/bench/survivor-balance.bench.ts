// Pixel Survivor's balance: node scripts/run.js tests/bench/survivor-balance.bench.ts [RUNS] [SEED]
// The content was tuned on seeds below 100,000, so tune with a SEED among those.
import { BOSSES } from '../../src/modes/pixel-survivor/content/bosses';
import { BOONS } from '../../src/modes/pixel-survivor/content/items';
import { TRAITS } from '../../src/modes/pixel-survivor/content/origins';
import { PERILS } from '../../src/modes/pixel-survivor/content/rulesets';
import { ELEMENTS } from '../../src/modes/pixel-survivor/content/types';
import { DAILY_LEGACY, legacyOf } from '../../src/modes/pixel-survivor/past-runs/next-run';
import { unlockedBy } from '../../src/modes/pixel-survivor/past-runs/feats';
import { pastHeroOf } from '../../src/modes/pixel-survivor/past-runs/record';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { percentile, report } from './report';
import { playRun } from './survivor-run';

const [runs = 2000, firstSeed = 500_001] = process.argv.slice(2).map(Number);
const CAREER_RUNS = 30;
/** In points of the win rate: more than this would be a gain in strength, or a trap. */
const SIDEWAYS = 6;

const playAll = (options?) =>
  Array.from({ length: runs }, (_, at) => playRun(firstSeed + at, options));
const share = (items, fits) => (100 * items.filter(fits).length) / items.length;
const wins = (results) => share(results, ({ won }) => won);
const median = (items, measure) => percentile(items.map(measure), 50);

function reportRuleset(rules) {
  console.log(`\n${rules}: ${runs} runs for each line, seeds from ${firstSeed}`);
  const isAdventure = rules === 'adventure';
  const results = playAll({ settings: { rules } });
  const average = wins(results);
  report('Wins of the sensible bot', average, '%', { atLeast: 25 });
  report('  the same', average, '%', { atMost: 50 });
  const careless = playAll({ settings: { rules }, level: 'easy' });
  report('Wins of the careless bot', wins(careless), '%', { under: 10 });
  report(
    '  its median day',
    median(careless, ({ run }) => run.day),
    '',
  );

  for (const [field, values] of Object.entries({ element: ELEMENTS, trait: Object.keys(TRAITS) })) {
    const ratios = values
      .map((value) => [
        value,
        wins(results.filter(({ run }) => run.hero[field] === value)) / average,
      ])
      .sort((a, b) => a[1] - b[1]);
    const [[worst, least], [best, most]] = [ratios[0], ratios.at(-1)];
    report(`Weakest ${field}, ${worst}, against the average`, least, 'times', { atLeast: 0.5 });
    report(`Strongest ${field}, ${best}`, most, 'times', { atMost: 2 });
  }

  const defeats = results.filter(({ won }) => !won);
  const onTheRoad = share(defeats, ({ endedBy }) => !(endedBy in BOSSES));
  report('Defeats on the road', onTheRoad, '%', isAdventure ? { atLeast: 25 } : undefined);
  const fights = results.flatMap(({ bosses }) => bosses);
  const target = isAdventure ? { atMost: 15 } : undefined;
  report(
    'Median boss fight',
    median(fights, ({ turns }) => turns),
    'turns',
    target,
  );
  for (const boss of Object.keys(BOSSES)) {
    const own = fights.filter(({ id }) => id === boss);
    if (own.length === 0) continue;
    const name = `  ${boss}, beaten in ${wins(own).toFixed(0)}%: median victory`;
    report(
      name,
      median(
        own.filter(({ won }) => won),
        ({ turns }) => turns,
      ),
      'turns',
      target,
    );
  }

  const won = results.filter((result) => result.won);
  report(
    'Median won run',
    median(won, ({ turns }) => turns),
    'turns',
  );
  report(
    '  other choices',
    median(won, ({ choices }) => choices),
    '',
  );
  report(
    '  animation',
    median(won, ({ minutes }) => minutes),
    'min',
  );
  return average;
}

/** The sensible bot, but for attacking a boss whenever it would have defended. */
function heedless(view, ...rest) {
  const move = mode.bot(view, ...rest);
  const ignores = view.run.scene.kind === 'boss' && move.action?.type === 'defend';
  return ignores ? { action: { type: 'attack' } } : move;
}

function reportUnlocks(usual) {
  console.log('\nUnlocks');
  const within = (name, rate, other) =>
    report(`${name}: ${rate.toFixed(1)}% wins, off by`, Math.abs(rate - other), 'points', {
      atMost: SIDEWAYS,
    });
  const legacy = DAILY_LEGACY;
  within('Everything unlocked, no boon', wins(playAll({ legacy })), usual);
  for (const boon of BOONS) within(`  with ${boon}`, wins(playAll({ legacy, boon })), usual);
}

function reportPerils(usual) {
  console.log('\nPerils, each harder than the last');
  let last = usual;
  for (let peril = 1; peril <= PERILS.length; peril++) {
    const rate = wins(playAll({ settings: { peril } }));
    report(`Wins at peril ${peril}`, rate, '%', { under: last });
    last = rate;
  }
  report('  the last can be won', last, '%', { atLeast: 2 });
}

/** Run after run on one device, each with what the earlier ones left, and at peril 0. */
function reportCareers() {
  const careers = Array.from({ length: Math.ceil(runs / 50) }, (_, career) => {
    const heroes = [];
    return Array.from({ length: CAREER_RUNS }, (_, at) => {
      const { run } = playRun(firstSeed + career * CAREER_RUNS + at, { legacy: legacyOf(heroes) });
      heroes.unshift(pastHeroOf(run, { id: `${at}`, daily: null, keptAt: at }));
      return unlockedBy(heroes).length;
    });
  });
  console.log(`\nMedian of ${careers.length} devices`);
  for (const played of [1, 3, 10, CAREER_RUNS]) {
    report(
      `Feats after run ${played}`,
      median(careers, (feats) => feats[played - 1]),
      '',
    );
  }
}

const usual = reportRuleset('adventure');
report('Wins without ever defending against a boss', wins(playAll({ bot: heedless })), '%', {
  under: usual,
});
reportUnlocks(usual);
reportPerils(usual);
reportCareers();
reportRuleset('classic');
