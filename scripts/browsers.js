import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fail, findProgram } from './shell.js';

function named(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path)) fail(`${variable} names ${path}, which does not exist.`);
  return path;
}

export function findChromium() {
  return (
    named('CHROMIUM') ||
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ||
    [
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      createRequire(import.meta.url)('@playwright/test').chromium.executablePath(),
    ].find(existsSync)
  );
}

/** Chromium without its tabs and toolbar, which opens a device in half the time. */
export function findHeadlessShell() {
  return named('CHROMIUM') || findProgram('chromium-headless-shell');
}

export function findFirefox() {
  return (
    named('FIREFOX') ||
    findProgram('firefox-esr', 'firefox') ||
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ].find(existsSync)
  );
}

/** WebKitGTK's own browser, which Debian keeps beside the library. */
export function findMiniBrowser() {
  if (!findProgram('WebKitWebDriver')) return undefined;
  return readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
}
