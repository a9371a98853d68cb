import { messageSW, Workbox } from 'workbox-window';
import { language } from '../../ui/basics';
import { markAsKept } from './kept-languages';

const scope = new URL('./', document.baseURI).href;

/** Resolves once the offline copy, if there is one, has all of that language. False if it cannot get it. */
export async function keepLanguage(code: string): Promise<boolean> {
  const worker = navigator.serviceWorker.controller;
  return !worker || messageSW(worker, { type: 'KEEP_LANGUAGE', code });
}

export async function prepareWorker(): Promise<Workbox> {
  // A first worker reads this when it installs. Later it marks each language itself, once it has it.
  if (!navigator.serviceWorker.controller) await markAsKept(scope, language.peek());
  // The language may have changed while a worker was installing or waiting.
  const keepShown = (): void => void keepLanguage(language.peek());
  navigator.serviceWorker.addEventListener('controllerchange', keepShown);
  keepShown();
  return new Workbox('sw.js');
}
