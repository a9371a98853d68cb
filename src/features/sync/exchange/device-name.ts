type Patterns = [pattern: RegExp, name: string][];

const SYSTEMS: Patterns = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/CrOS/, 'Chromebook'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'Mac'],
  [/Linux/, 'Linux'],
];

/** The order matters, because each browser also claims to be the ones after it. */
const BROWSERS: Patterns = [
  [/Edg(e|A|iOS)?\//, 'Edge'],
  [/SamsungBrowser/, 'Samsung Internet'],
  [/Firefox|FxiOS/, 'Firefox'],
  [/Chrome|CriOS/, 'Chrome'],
  [/Safari/, 'Safari'],
];

/** Such as "iPad (Safari)", in any language. An iPad calls itself a Mac, but has a touch screen. */
export function deviceName(agent: string, hasTouch: boolean, isInstalled: boolean): string {
  const find = (patterns: Patterns): string | undefined =>
    patterns.find(([pattern]) => pattern.test(agent))?.[1];
  const system = find(SYSTEMS) ?? 'Computer';
  const browser = isInstalled ? 'App' : (find(BROWSERS) ?? 'Browser');
  return `${system === 'Mac' && hasTouch ? 'iPad' : system} (${browser})`;
}
