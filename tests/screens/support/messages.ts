// Preact draws `undefined` as nothing, so a missing message must be caught where it is looked up.
import { noteFault } from './faults';

const watchers = new WeakMap();

function watched(table, path) {
  if (typeof table !== 'object' || table === null) return table;
  if (watchers.has(table)) return watchers.get(table);
  const watcher = new Proxy(table, {
    get(_, key) {
      const entry = table[key];
      if (typeof key === 'symbol') return entry;
      if (entry === undefined) noteFault(new Error(`Missing message: ${path}${key}`));
      if (typeof entry !== 'function' || Array.isArray(table))
        return watched(entry, `${path}${key}.`);
      return (...args) => {
        for (const [name, value] of Object.entries(args[0]?.constructor === Object ? args[0] : {}))
          if (value === undefined) noteFault(new Error(`Missing value: ${path}${key}, ${name}`));
        return entry(...args);
      };
    },
  });
  watchers.set(table, watcher);
  return watcher;
}

/** The module `src/ui/base/areas`, with every look-up checked. */
export const watchAreas = (original) => ({
  ...original,
  defineArea(sources) {
    const area = original.defineArea(sources);
    // A folder of plain data is keyed by language, and its entries may have optional fields.
    return 'en' in area ? area : watched(area, '');
  },
});
