// What fails the check.
const BROKEN_TEXT = /undefined|NaN|Infinity|∞|\[object \w+\]|Invalid Date/;

const found = new Map();

/** Says where the screens stand, for the report. */
export const place = { scene: '', describe: () => '' };

/** The same fault comes again with every frame, so only its first place is kept. */
export function noteFault(fault) {
  const what = fault?.stack?.split('\n').slice(0, 5).join('\n') ?? String(fault);
  if (!found.has(what)) found.set(what, `${place.describe()}: ${what}`);
}

export function checkText(text, where) {
  if (BROKEN_TEXT.test(text)) noteFault(`"${text}" in ${where}`);
}

/** Checks a text or an element as Preact draws it, with every attribute and style. */
export function checkDrawn({ type, props }) {
  if (typeof props !== 'object') return checkText(props, 'the text');
  if (typeof type !== 'string') return;
  for (const name in props) {
    const value = props[name];
    if (name === 'children' || typeof value === 'function') continue;
    const parts =
      name === 'style' && typeof value === 'object' ? Object.values(value ?? {}) : [value];
    for (const part of parts) if (part !== undefined) checkText(part, `<${type} ${name}>`);
  }
}

export function takeFaults() {
  const faults = [...found.values()];
  found.clear();
  return faults;
}
