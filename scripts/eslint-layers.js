// ESLint rules that keep imports pointing one way. See "Layers" in docs/architecture.md.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const SRC = resolve(import.meta.dirname, '../src');

const CONTENT = ['engine', 'text', 'pixels', 'words'];
const SCREENS = [...CONTENT, 'storage', 'ui', 'kit rules', 'kit screens'];
const SHELL = [...SCREENS, 'room', 'net', 'the catalogue', 'mode names'];
const MAY_IMPORT = {
  engine: [],
  text: ['engine'],
  pixels: ['engine', 'text'],
  words: ['engine', 'text', 'pixels'],
  room: ['engine', 'text'],
  net: ['engine', 'room'],
  storage: CONTENT,
  ui: CONTENT,
  'kit rules': CONTENT,
  'kit screens': SCREENS,
  'mode rules': [...CONTENT, 'kit rules'],
  'mode screens': [...SCREENS, 'mode rules', 'mode names'],
  'the catalogue': [...SCREENS, 'mode rules', 'mode screens'],
  shell: SHELL,
  'room parts': ['engine', 'text', 'words', 'room'],
  features: [...SHELL, 'shell', 'room parts'],
  app: [...SHELL, 'shell', 'the list of features'],
  'the list of features': ['features'],
  server: [],
};

function layerOf(path) {
  const [top, owner, ...below] = relative(SRC, path).split(sep);
  const half = [owner, ...below].includes('ui') ? 'screens' : 'rules';
  if (top === 'app' && /^features(\.ts)?$/.test(owner)) return { layer: 'the list of features' };
  if (top === 'features' && below[0] === 'room') return { layer: 'room parts', owner };
  if (top === 'kit') return { layer: /^screens\b/.test(owner) ? 'kit screens' : `kit ${half}` };
  if (top !== 'modes') return { layer: top };
  if (owner === 'messages') return { layer: 'mode names' };
  return /^catalogue\b/.test(owner) ? { layer: 'the catalogue' } : { layer: `mode ${half}`, owner };
}

/** A rule that asks `judge` about each import of one of our own files, and reports what it answers. */
const ruleOnImports = (judge) => ({
  meta: { type: 'problem' },
  create(context) {
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const message = judge(context.filename, resolve(dirname(context.filename), source.value));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
});

export const layers = ruleOnImports((file, target) => {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (!MAY_IMPORT[from.layer]) return null;
  if (from.layer !== to.layer && !MAY_IMPORT[from.layer].includes(to.layer))
    return `No import from ${from.layer} to ${to.layer}.`;
  return from.owner && to.owner && from.owner !== to.owner
    ? `${from.owner} may not import ${to.owner}.`
    : null;
});

/** The folder that holds what an import names. A folder's loose files count as a folder of their own. */
function folderOf(target) {
  const isFile = ['.ts', '.tsx'].some((end) => statSync(target + end, { throwIfNoEntry: false }));
  const isFolder = !isFile && statSync(target, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? target : dirname(target);
}

let importedFolders;

/** By folder, the others that it imports, types included. */
function readImports() {
  const imports = new Map();
  for (const name of readdirSync(SRC, { recursive: true })) {
    if (!/(?<!\.d)\.tsx?$/.test(name)) continue;
    const folder = dirname(join(SRC, name));
    if (!imports.has(folder)) imports.set(folder, new Set());
    for (const { fileName } of ts.preProcessFile(readFileSync(join(SRC, name), 'utf8'))
      .importedFiles)
      if (fileName.startsWith('.')) imports.get(folder).add(folderOf(resolve(folder, fileName)));
  }
  return imports;
}

/** The shortest chain of imports from one folder to another, if there is one. */
function chain(from, to) {
  importedFolders ??= readImports();
  const chains = new Map([[from, [from]]]);
  for (const [folder, steps] of chains) {
    if (folder === to) return steps;
    for (const next of importedFolders.get(folder) ?? [])
      if (!chains.has(next)) chains.set(next, [...steps, next]);
  }
  return null;
}

export const folderCircles = ruleOnImports((file, target) => {
  const [from, to] = [dirname(file), folderOf(target)];
  const back = from !== to && chain(to, from);
  const names = back && [from, ...back].map((folder) => relative(SRC, folder).replaceAll(sep, '/'));
  return names && `These folders import each other: ${names.join(' → ')}.`;
});
