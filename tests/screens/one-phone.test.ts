import { h, options } from 'preact';
import { expect, test } from 'vitest';
import { isOffered } from '../../src/features/one-phone/offered';
import { knownNames, personNamed } from '../../src/features/one-phone/people';
import { TogetherPage } from '../../src/features/one-phone/TogetherPage';
import { tonight } from '../../src/features/one-phone/tonight';
import { findUnfinished } from '../../src/features/one-phone/unfinished';
import { judgeNaming } from '../../src/kit/writing/naming';
import { CATALOGUE } from '../../src/modes/catalogue';
import { navigate } from '../../src/shell/address/route';
import { usualSettings } from '../../src/shell/modes/usual-settings';
import { SHELVES } from '../../src/storage/shelf/basic-shelf';
import { faceOf, language, toast } from '../../src/ui';
import { Table } from '../unit/phone-table';
import { flush, mount, openPage, scriptsLoaded, unmount } from './support/page';

/** What the latest stage was given, with which a test makes a person's moves. */
let stage;
const { vnode: onVnode } = options;
options.vnode = (vnode) => {
  if (vnode.props?.sitting && vnode.props.shown) stage = vnode.props;
  onVnode?.(vnode);
};

const find = (selector) => document.querySelector(selector);
const button = (name) =>
  [...document.querySelectorAll('button')].findLast(
    (one) => (one.getAttribute('aria-label') ?? one.textContent) === name,
  );

async function begin(id, chosen = { rounds: id === 'wheels' ? 2 : '1', target: 2 }) {
  const { world } = await openPage(id);
  language.value = 'en';
  knownNames.value = ['Red', 'Green', 'Blue'];
  usualSettings.value = { [`together/${id}`]: chosen };
  const wait = async (ms) => {
    await scriptsLoaded();
    await world.time.run(ms);
    flush();
  };
  const press = (element) => (element.click(), wait(1));
  let root;
  async function reload() {
    if (root) unmount(root);
    root = mount(h(TogetherPage));
    while (find('main').dataset.phase === 'loading') await wait(1);
  }
  async function lift() {
    await wait(1000);
    await press(find('[data-curtain] .btn-primary'));
  }
  navigate(`#/together/${id}`);
  await reload();
  await press(button('Start'));
  while (find('main').dataset.phase === 'lobby') await wait(1);
  return { wait, press, reload, lift };
}

async function filledShelves() {
  const lists = [...SHELVES.values()].map(async (shelf) =>
    (await shelf.list()).length > 0 ? shelf.name : [],
  );
  return (await Promise.all(lists)).flat();
}

test.each(CATALOGUE.map(({ card }) => card).filter(isOffered))(
  '$id on one phone',
  async ({ id }) => {
    const { wait, press, lift } = await begin(id);
    let table;
    let named = '';
    for (let steps = 0; !button('Next game'); steps++) {
      expect(steps).toBeLessThan(2000);
      if (find('[data-curtain]')) {
        expect(find('.stage, [data-announcement]')).toBeNull();
        named = find('[data-curtain]').dataset.curtain;
        await lift();
        continue;
      }
      const { sitting, change, shown } = stage;
      if (shown.seat !== null) expect(sitting.player(shown.seat).name).toBe(named);
      table ??= new Table(sitting.phone.game, sitting.phone);
      if (sitting.phone.isReading) await press(button('Done, pass it on'));
      else change(() => table.move());
      await wait(1);
      if (!sitting.phone.isEnded) expect(await filledShelves()).not.toContain('gallery');
    }
    await press(button('Tonight’s score'));
    expect(tonight.value).toHaveLength(1);
    expect(find('[data-night]').textContent).toContain('Red');
    const kept = (await filledShelves()).filter((name) => !/^together|podiums|chains/.test(name));
    const drew = stage.sitting.phone.match.record(0)?.[0]?.picture;
    expect(kept).toEqual(drew ? ['gallery'] : []);
  },
);

test('a guess counts in the phone’s language, also one chosen in mid-game', async () => {
  const { wait, lift, reload } = await begin('pixel-impostor');
  const counts = () =>
    judgeNaming('kedi', 'sprite:cat', stage.sitting.phone.match.content.phrasebook).isRight;
  await lift();
  expect(counts()).toBe(false);
  language.value = 'tr';
  await expect.poll(() => wait(100).then(counts), { timeout: 20_000 }).toBe(true);
  await reload();
  await lift();
  expect(counts()).toBe(true);
});

test('nothing of one turn is left for the next, and a double tap stops at the curtain', async () => {
  const { wait, press, reload, lift } = await begin('pixel-telephone');
  await wait(4000);
  await press(find('[data-curtain="Red"] .btn-primary'));
  expect(find('.stage')).toBeNull();
  await lift();
  find('.stage input').value = 'a secret line';
  find('.stage input').dispatchEvent(new Event('input', { bubbles: true }));
  await reload();
  expect(find('.stage')).toBeNull();
  await lift();
  expect(find('.stage input').value).toBe('a secret line');

  toast('a secret toast');
  await press(button('Pause'));
  expect(document.body.innerHTML).not.toContain('secret');
  await press(button('Skip Red'));
  await press(button('Skip Red'));
  await lift();
  expect(find('.stage').dataset.seat).toBe('1');
  expect(find('.stage input').value).toBe('');
  expect(localStorage.getItem('pixel-parlor:draft')).not.toContain('secret');
});

test('results that nobody has seen wait behind their curtain, and count once', async () => {
  const { wait, press, reload, lift } = await begin('pixel-impostor');
  await press(button('Pause'));
  await press(button('Finish now'));
  await press(button('Finish now'));
  await wait(100);
  expect(await findUnfinished()).toHaveLength(1);
  await reload();
  await lift();
  await wait(100);
  expect(button('Next game')).toBeDefined();
  expect([await findUnfinished(), tonight.value.length]).toEqual([[], 1]);
});

test.each([
  [{}, 1],
  [{ rounds: '3' }, 3],
])('Bluff has a party night’s rounds unless others are chosen: %j', async (chosen, rounds) => {
  const { lift } = await begin('pixel-bluff', chosen);
  await lift();
  expect(stage.shown.view.rounds).toBe(rounds);
});

test('names that would get the same creature get one each', async () => {
  await openPage('pixel-bluff');
  const outline = (name) => faceOf(personNamed(name, 0)).replace(/[^0]/g, '1');
  const faces = () => new Set(['Mum', 'Dad', 'Bo'].map(outline)).size;
  knownNames.value = [];
  expect(faces()).toBe(1);
  knownNames.value = ['Mum', 'Dad', 'Bo'];
  expect(faces()).toBe(3);
});

test('a game that needs a phone each says so at its address', async () => {
  await openPage('zombie-pixel');
  language.value = 'en';
  navigate('#/together/zombie-pixel');
  mount(h(TogetherPage));
  expect(find('main[data-mode="zombie-pixel"] h1').textContent).toContain('cannot be played');
});
