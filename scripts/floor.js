import browserslist from 'browserslist';

/** The oldest version of each browser in package.json's browserslist, such as `{ chrome: 110 }`. */
export const FLOOR = {};
for (const entry of browserslist()) {
  const [browser, version] = entry.split(' ');
  FLOOR[browser] = Math.min(FLOOR[browser] ?? Infinity, parseFloat(version));
}

/** The same for Vite, which rewrites newer syntax and adds prefixes. */
export const BUILD_TARGET = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace('ios_saf', 'ios') + version,
);
