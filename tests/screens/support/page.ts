// The page that screens are drawn on. A test that opens it fails on any fault.
import { h, options, render } from 'preact';
import { expect, onTestFinished, vi } from 'vitest';
import * as features from '../../../src/app/features';
import { Broken } from '../../../src/shell/page/Notice';
import { loadMode, modeOnDemand } from '../../../src/shell/modes/modes';
import { profile } from '../../../src/shell/profile/profile';
import { Random } from '../../../src/engine';
import { language, Toasts } from '../../../src/ui';
import { PREFERENCES } from '../../../src/ui/base/preferences';
import { World } from '../../sim/world';
import { installFeatures, loadInRoom } from '../../../src/shell/feature';
import { machine } from './browser';
import { wipeDisk } from './disk';
import { checkDrawn, noteFault, place, takeFaults } from './faults';

installFeatures(Object.values(features));

const jobs = [];

/** Runs Preact's renders and effects now, where a browser would wait for a frame. */
export function flush() {
  while (jobs.length > 0) {
    try {
      jobs.shift()();
    } catch (error) {
      noteFault(error);
    }
  }
}

options.debounceRendering = options.requestAnimationFrame = (job) => {
  if (jobs.push(job) === 1) queueMicrotask(flush);
};
const { diffed } = options;
options.diffed = (vnode) => {
  checkDrawn(vnode);
  // Nothing else tells of a part whose script threw while it loaded.
  if (vnode.type === Broken && vnode.props.cause === 'load') noteFault('A part did not load');
  diffed?.(vnode);
};

/** Draws what has changed, and then all of it in the other language. */
export function drawInBothLanguages() {
  flush();
  language.value = language.peek() === 'en' ? 'de' : 'en';
  flush();
}

/** The virtual clock waits until every script that the screens have asked for is there. */
export const scriptsLoaded = () => machine.time.waitFor(vi.dynamicImportSettled());

const mounted = new Set();

export function mount(vnode) {
  const root = document.body.appendChild(document.createElement('div'));
  mounted.add(root);
  jobs.push(() => render(vnode, root));
  flush();
  return root;
}

export function unmount(root) {
  jobs.push(() => render(null, root));
  flush();
  root.remove();
  mounted.delete(root);
}

// A preference is made when its module loads, which may be in the middle of a test that then changes it.
const firstValues = new Map([...PREFERENCES.values()].map(({ value }) => [value, value.peek()]));
PREFERENCES.set = (name, entry) => {
  firstValues.set(entry.value, entry.value.peek());
  return Map.prototype.set.call(PREFERENCES, name, entry);
};

/** Makes the device a new one, so that a test plays the same whichever ran before it. */
function forgetEverything() {
  for (const [preference, first] of firstValues) preference.value = first;
  profile.value = { name: 'Mia', tag: '0001' };
  localStorage.clear();
  sessionStorage.clear();
  wipeDisk();
}

/** The host and its players need the same content, and a deck of words takes a while. */
function remembering(content) {
  let last;
  const load = (...args) => {
    const key = JSON.stringify(args);
    if (key !== last?.key) last = { key, value: content.load(...args) };
    return last.value;
  };
  return content && { ...content, load };
}

/** A simulated world whose clock the page shares, with the mode's rules and screens loaded. */
export async function openPage(id) {
  const seed = process.env.SEED ?? 1;
  const [{ mode, ui }] = await Promise.all([loadMode(id), loadInRoom()]);
  const world = new World([{ ...mode, content: remembering(mode.content) }], seed);
  Object.assign(machine, { time: world.time, days: 0, random: Random.from(`page ${seed}`) });
  place.describe = () => {
    const phases = [...document.querySelectorAll('main')].map(({ dataset }) => dataset.phase);
    return `${id}, seed ${seed}, ${place.scene}, ${[...new Set(phases)]}, ${language.peek()}`;
  };
  place.scene = '';
  forgetEverything();
  onTestFinished(async () => {
    mounted.forEach(unmount);
    for (const device of world.devices) device.crash();
    // Toasts and other timers that outlive their screen.
    await world.time.run(60_000);
    world.errors.forEach(noteFault);
    expect(takeFaults().join('\n\n')).toBe('');
  });
  while (modeOnDemand(id) === null) await world.time.run(1).then(scriptsLoaded);
  mount(h(Toasts));
  return { world, mode: world.modes[0], ui };
}
