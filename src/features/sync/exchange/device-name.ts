type Clues = [pattern: RegExp, name: string][];

const SYSTEMS: Clues = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/CrOS/, 'Chromebook'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'Mac'],
  [/Linux/, 'Linux'],
];

/** Each claims to be those after it too. */
const BROWSERS: Clues = [
  [/Edg(e|A|iOS)?\//, 'Edge'],
  [/SamsungBrowser/, 'Samsung Internet'],
  [/Firefox|FxiOS/, 'Firefox'],
  [/Chrome|CriOS/, 'Chrome'],
  [/Safari/, 'Safari'],
];

/** Such as "iPad (Safari)", in any language. An iPad calls itself a Mac, but has a touch screen. */
export function deviceName(agent: string, hasTouch: boolean, isInstalled: boolean): string {
  const find = (clues: Clues): string | undefined =>
    clues.find(([pattern]) => pattern.test(agent))?.[1];
  const system = find(SYSTEMS) ?? 'Computer';
  const browser = isInstalled ? 'App' : (find(BROWSERS) ?? 'Browser');
  return `${system === 'Mac' && hasTouch ? 'iPad' : system} (${browser})`;
}
