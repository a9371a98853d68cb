// ESLint rules that keep the sheets fit for right-to-left languages, and on shared breakpoints.
import { readFileSync } from 'node:fs';

const BREAKPOINTS = 'src/ui/styles/breakpoints.css';
const NAMES = readFileSync(new URL(`../${BREAKPOINTS}`, import.meta.url), 'utf8').match(
  /(?<=@custom-media )\S+/g,
);

/**
 * A container query cannot use a name, so its numbers come from these lists. A ratio above 1.2 is a
 * screen on its side. Pixels are free, because they are sums of parts that have a fixed size.
 */
const THRESHOLDS = {
  'Atrule[name="container"] > AtrulePrelude Number': [0.55, 1.2, 1.35, 1.5],
  'Atrule[name="container"] > AtrulePrelude Dimension[unit="rem"]': [
    13, 15, 16, 18, 19, 20, 21, 22, 26, 28, 30, 32, 34, 38, 40, 44, 48, 54,
  ],
};

const thresholds = {
  create: (context) =>
    Object.fromEntries(
      Object.entries(THRESHOLDS).map(([selector, shared]) => [
        selector,
        (node) =>
          shared.includes(Number(node.value)) ||
          context.report({ node, message: `Use one of ${shared.join(', ')}.` }),
      ]),
    ),
};

const breakpoints = {
  create: (context) => ({
    'Atrule[name="media"]'(node) {
      const query = context.sourceCode.getText(node.prelude);
      const isNamed = (query.match(/--[\w-]+/g) ?? []).every((name) => NAMES.includes(name));
      if (isNamed && !/width|height|aspect-ratio|orientation/.test(query)) return;
      context.report({ node: node.prelude, message: `Use a name from ${BREAKPOINTS}.` });
    },
  }),
};

const SIDE = /\b(left|right)\b/;
const SIDED_VALUES = /^(text-align|float|clear|transform-origin|transition(-property)?)$/;
const FOUR_SIDES = /^(inset|(scroll-)?(margin|padding)|border-(width|style|color))$/;

/** Whether a declaration treats left and right differently. `values` are its parts between spaces. */
function isPhysical(property, values) {
  // A phone's notch stays where it is in every language.
  if (values.some((value) => /safe-area-inset-(left|right)/.test(value))) return false;
  if (FOUR_SIDES.test(property)) return values.length === 4 && values[1] !== values[3];
  if (SIDED_VALUES.test(property)) return values.some((value) => SIDE.test(value));
  return !property.startsWith('--') && SIDE.test(property);
}

const logical = {
  create(context) {
    const check = (node, property, values) =>
      isPhysical(property, values) &&
      context.report({ node, message: `Use start and end in ${property}, not left and right.` });
    return {
      Declaration(node) {
        const values = (node.value.children ?? []).map((part) => context.sourceCode.getText(part));
        check(node, node.property, values);
      },
      'JSXAttribute[name.name="style"] Property'(node) {
        const name = String(node.key.name ?? node.key.value);
        const property = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
        check(node, property, String(node.value.value).split(' '));
      },
    };
  },
};

export const styles = { rules: { breakpoints, logical, thresholds } };
