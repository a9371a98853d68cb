import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language, Select } from '../../../ui';
import { languageName } from '../../../ui/words/languages';
import { WORD_LANGUAGES } from '../../../words/word';
import { t } from './messages';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Taught often, but without a two-letter code. */
const LONGER_TAGS = 'en-GB en-US es-MX pt-BR zh-Hant yue grc gsw nds hsb fil haw ckb'.split(' ');

/** The built-in languages first, then every other that the browser can name. */
function offeredTags(): string[] {
  const names = new Intl.DisplayNames(language.value, { type: 'language', fallback: 'none' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  // A retired code, such as iw for he, would list its language twice.
  const others = [...codes, ...LONGER_TAGS]
    .filter((tag) => names.of(tag) && Intl.getCanonicalLocales(tag)[0] === tag)
    .map((tag) => ({ tag, name: languageName(tag) }))
    .sort((a, b) => a.name.localeCompare(b.name, language.value));
  // Akan has two codes.
  const distinct = others.filter(({ name }, at) => name !== others[at - 1]?.name);
  return [...WORD_LANGUAGES, ...distinct.map(({ tag }) => tag)];
}

/** By the interface's language. */
const offered: Record<string, string[]> = {};

interface Props {
  label: string;
  value: string | null;
  onValue(tag: string | null): void;
}

export function LanguageSelect({ label, value, onValue }: Props): VNode {
  const options = useMemo(() => {
    const tags = new Set([
      ...(offered[language.value] ??= offeredTags()),
      ...(value ? [value] : []),
    ]);
    return [
      { value: '', label: t.noLanguage },
      ...[...tags].map((tag) => ({ value: tag, label: languageName(tag) })),
    ];
  }, [language.value, value]);
  return (
    <Select
      label={label}
      value={value ?? ''}
      options={options}
      onValue={(tag) => onValue(tag || null)}
    />
  );
}
