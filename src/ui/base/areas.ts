// Loads the messages of each area in the language on the screen. See docs/translating.md.
import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { isolatedIn, type Direction } from '../../text/direction';
import { formatters } from './formatters';
import {
  chosenLanguage,
  language,
  LANGUAGE_CODES,
  LANGUAGES,
  type InterfaceLanguage,
} from './language';

/** An area's messages in one language, as the build compiles them. */
type Translation = (
  toFunction: (message: CompiledMessage, ...choices: string[]) => unknown,
) => object;

/** The app's build loads a translation when it is needed. Tests and Node have it at once. */
type Source = Translation | { load(): Promise<{ default: Translation }> };

interface Area {
  sources: Record<InterfaceLanguage, Source>;
  tables: Partial<Record<InterfaceLanguage, object>>;
}

const areas: Area[] = [];
const loading = new Set<Area>();
const failed = new Set<Area>();

function addTable(area: Area, code: InterfaceLanguage, translation: Translation): void {
  area.tables[code] ??= translation((message, ...choices) => (values: FormatValues) => {
    const shown = { ...values };
    for (const [name, value] of Object.entries(shown)) {
      // What a message chooses by is an id, and not shown.
      if (typeof value === 'string' && !choices.includes(name))
        shown[name] = isolatedIn(LANGUAGES[code].dir as Direction, value);
    }
    return format(message, code, shown, { formatters });
  });
}

/** The sources of the area at this place in a file of the build. */
export const inFile = (name: string, hash: string, place: number): Area['sources'] =>
  Object.fromEntries(
    LANGUAGE_CODES.map((code) => {
      const file = `./messages.${name}.${code}-${hash}.js`;
      const load = async (): Promise<{ default: Translation }> => ({
        default: (await import(/* @vite-ignore */ file)).default[place],
      });
      return [code, { load }];
    }),
  ) as Record<InterfaceLanguage, Source>;

async function load(area: Area, code: InterfaceLanguage): Promise<void> {
  const source = area.sources[code];
  if (area.tables[code]) return;
  addTable(area, code, 'load' in source ? (await source.load()).default : source);
}

/** In the middle of a change of language, an area needs both the old and the new one. */
const loadForScreen = (area: Area): Promise<unknown> =>
  Promise.all([load(area, language.peek()), load(area, chosenLanguage.peek())]);

/** Gives an area's `t`. Only the modules that the build generates call this. */
export function defineArea(sources: Area['sources']): object {
  const area: Area = { sources, tables: {} };
  areas.push(area);
  loading.add(area);
  // The import that brought the area reports a failure.
  void loadForScreen(area)
    .catch(() => failed.add(area))
    .then(() => loading.delete(area));

  function table(): object {
    const code = language.value;
    const source = sources[code];
    if (!('load' in source)) addTable(area, code, source);
    if (!area.tables[code]) throw new Error('Messages were read before they had loaded.');
    return area.tables[code];
  }
  return new Proxy(
    {},
    {
      get: (_, key) => Reflect.get(table(), key),
      has: (_, key) => key in table(),
      ownKeys: () => Reflect.ownKeys(table()),
      getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(table(), key),
    },
  );
}

/** Remembered so that importing a module again tries its areas again, and no other import fails for them. */
const broughtBy = new WeakMap<object, Area[]>();

/** Gives `module` once the areas that came with it have loaded. The build adds this to every `import()`. */
export async function withMessages<Module extends object>(module: Module): Promise<Module> {
  if (!broughtBy.has(module)) broughtBy.set(module, [...loading]);
  // This module may share an area that failed earlier. It may also have no need of it, so that cannot reject.
  const retries = [...failed].map((area) => loadForScreen(area).then(() => failed.delete(area)));
  await Promise.all([...broughtBy.get(module)!.map(loadForScreen), Promise.allSettled(retries)]);
  return module;
}

/** Puts the chosen language on the screen once every area has it, unless another has been chosen by then. */
export async function showLanguage(code: InterfaceLanguage): Promise<void> {
  await Promise.all(areas.map((area) => load(area, code)));
  if (code === chosenLanguage.peek()) language.value = code;
}
