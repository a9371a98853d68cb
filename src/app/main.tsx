import { registerWorker, reloadForMissingChunk } from './pwa/updates';
import '../ui/styles/base.css';
import './app.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { language, reducedMotion } from '../ui/basics';
import { ignoreSecondTaps } from '../ui/second-tap';
import { hasStoredAnything } from '../storage/name';
import { App } from './App';
import { answerInvitation } from './invitation';
import { sweepMarks } from './tabs';

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
});

ignoreSecondTaps();
sweepMarks();

// public/unsupported.js has taken the root away in a browser that is too old.
const root = document.getElementById('app');
if (root) {
  answerInvitation();
  render(<App />, root);
  // Whatever page opens, since a pupil may never open a game again. The first paint goes first.
  setTimeout(async () => {
    if (await hasStoredAnything()) void (await import('./platform/room-store')).tidyRooms();
  }, 500);
}

// Both fail where a browser blocks storage or workers, and the app plays on without them.
registerWorker().catch(() => {});
addEventListener('vite:preloadError', () => reloadForMissingChunk().catch(() => {}));
