import { expect, test } from 'vitest';
import { isInAppBrowser } from '../../src/ui/base/download';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const android = (view) =>
  `Mozilla/5.0 (Linux; Android 14; Pixel 8${view}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36`;

test.each([
  ['Safari', false, `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`],
  ['Chrome on an iPhone', false, `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`],
  ['Chrome on Android', false, android('')],
  ['a bare view on an iPhone', true, `${IPHONE} Mobile/15E148`],
  ['an app that poses as Safari', true, `${IPHONE} Mobile/15E148 Snapchat/13.0 (like Safari/8618)`],
  ['a view on Android', true, android('; wv')],
])('%s is an in-app browser: %s', (_, expected, agent) =>
  expect(isInAppBrowser(agent, false)).toBe(expected),
);

test('the installed app is none', () =>
  expect(isInAppBrowser(`${IPHONE} Mobile/15E148`, true)).toBe(false));
