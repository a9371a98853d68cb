import { registerWorker, reloadForMissingChunk } from '../shell/pwa/updates';
import '../ui/styles/base.css';
import './app.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { direction, language, plainTypeface, reducedMotion } from '../ui/basics';
import { ignoreSecondTaps } from '../ui/base/second-tap';
import { App } from './App';
import * as features from './features';
import { installFeatures } from '../shell/feature';
import { answerInvitation, invitationDialled } from '../shell/platform/invitation';
import '../shell/platform/tidying';
import { nameNewcomer } from '../shell/profile/profile';
import { loadLanguage } from '../shell/pwa/language';
import { sweepMarks } from '../shell/visit/tabs';

installFeatures(Object.values(features));

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dir = direction();
  const manifest = language.value === 'en' ? 'manifest' : `manifest.${language.value}`;
  document.querySelector('link[rel=manifest]')?.setAttribute('href', `./${manifest}.webmanifest`);
  document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  document.documentElement.classList.toggle('plain-type', plainTypeface.value);
});

ignoreSecondTaps();
sweepMarks();

// public/unsupported.js has taken the root away in a browser that is too old.
const root = document.getElementById('app');
if (root) {
  answerInvitation();
  void loadLanguage().then(() => {
    nameNewcomer();
    render(<App />, root);
  });
}

// Both fail where a browser blocks storage or workers, and the app plays on without them.
registerWorker(!!invitationDialled()).catch(() => {});
addEventListener('vite:preloadError', () => reloadForMissingChunk().catch(() => {}));
