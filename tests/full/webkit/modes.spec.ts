// Every mode in the app itself, against bots, by a player who taps whatever is there.
import { Random } from '../../../src/engine';
import { CATALOGUE } from '../../../src/modes/catalogue';
import { checkScreen, hurry, phaseOf, startWithBots, test } from './fixture';

/** Runs in the page. The boxes of what can be tapped or drawn on in the game. */
function findTargets() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
  return [...scope.querySelectorAll('button:enabled, .pixel-canvas, .zombie-board')]
    .filter((element) => !element.closest('.top-bar, [aria-disabled=true]'))
    .flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const isInReach = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const isKey = element.matches(
        '.modal-head button, .btn-primary, .wheels-key-main, :not(button)',
      );
      return isInReach ? [{ x, y, width, height, isKey, isButton: element.matches('button') }] : [];
    });
}

/** Where a match is over. The long games are played for a round, and the tour shows the rest. */
const ENDS = {
  'copy-cat': 'copycat-rematch',
  'copy-cat-solo': 'copycat-result',
  'copycat-royale': 'royale-winner',
  'pixel-guesser': 'pixelguesser-results',
  'pixel-survivor': 'player_turn',
  wheels: 'resolving',
  'wheels-ladder': 'resolving',
};

/** Runs in the page. Notes every phase, since some pass between two looks. */
function watchPhases() {
  window.phases = new Set();
  const note = () => window.phases.add(document.querySelector('main')?.dataset.phase);
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['data-phase'] });
}

for (const { card } of CATALOGUE) {
  test(`${card.id} plays against bots`, async ({ webkit }) => {
    const random = Random.from(card.id);
    await webkit.evaluate(watchPhases);
    // A hundred bots in real time are work enough.
    if (card.id !== 'zombie-pixel') await hurry(webkit);
    if (card.seats.max === 1) await webkit.goto(`#/new/${card.id}`);
    else await startWithBots(webkit, card.id, Math.max(2, card.seats.min));

    const seen = new Set<string>();
    const end = ENDS[card.id] ?? 'results';
    while (!(await webkit.evaluate((end) => window.phases.has(end), end))) {
      const phase = await phaseOf(webkit);
      if (!seen.has(phase)) await checkScreen(webkit, `${card.id}-${seen.size}-${phase}`);
      seen.add(phase);
      const targets = await webkit.evaluate(findTargets);
      const keys = targets.filter(({ isKey }) => isKey);
      if (targets.length === 0) continue;
      const { x, y, width, height, isButton } = random.pick(
        keys.length > 0 && random.chance(0.7) ? keys : targets,
      );
      const somewhere = () => [x + random.next() * width, y + random.next() * height];
      await (isButton
        ? webkit.drag([x + width / 2, y + height / 2])
        : webkit.drag(somewhere(), somewhere()));
    }
    await checkScreen(webkit, `${card.id}-end`);
  });
}
