// An ESLint rule that keeps imports pointing one way. See "Layers" in docs/architecture.md.
import { dirname, relative, resolve, sep } from 'node:path';

const RULES = ['engine', 'text', 'pixels', 'words'];
const MAY_IMPORT = {
  engine: [],
  text: ['engine'],
  pixels: ['engine', 'text'],
  words: ['engine', 'text'],
  room: ['engine', 'text'],
  net: ['engine', 'room'],
  storage: RULES,
  ui: RULES,
  rules: RULES,
  screens: [...RULES, 'rules', 'ui', 'storage', 'catalogue'],
  catalogue: [...RULES, 'rules', 'screens'],
  app: [...RULES, 'catalogue', 'room', 'net', 'storage', 'ui'],
  server: [],
};
/** The one folder under `modes` that every mode may import. Its screens are open to the app too. */
const SHARED = 'shared';

function placeOf(path) {
  const [top, ...below] = relative(resolve(import.meta.dirname, '../src'), path).split(sep);
  if (top !== 'modes') return { layer: top };
  if (below.length === 1) return { layer: 'catalogue' };
  return { layer: below.includes('ui') ? 'screens' : 'rules', mode: below[0] };
}

export const layers = {
  meta: { type: 'problem' },
  create(context) {
    const from = placeOf(context.filename);
    const check = ({ source }) => {
      if (!MAY_IMPORT[from.layer] || !source?.value?.startsWith('.')) return;
      const to = placeOf(resolve(dirname(context.filename), source.value));
      if (from.layer === 'app' && to.mode === SHARED) return;
      if (from.mode && to.mode && from.mode !== to.mode && to.mode !== SHARED) {
        context.report({ node: source, message: 'No mode imports another.' });
      } else if (from.layer !== to.layer && !MAY_IMPORT[from.layer].includes(to.layer)) {
        context.report({ node: source, message: `${from.layer} may not import ${to.layer}.` });
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
