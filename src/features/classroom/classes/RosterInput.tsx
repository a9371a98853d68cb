import type { VNode } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { cleanLine } from '../../../room/model/names';
import type { Pupil } from '../shelves/classes';
import { newListId } from '../../../storage/lists';
import { Select, Toggle } from '../../../ui';
import { FileButton } from '../../../ui/atoms/FileButton';
import { foreignName } from '../../../words/import/sniff';
import { openSource, refused, type Source } from '../../../words/import/source';
import type { Encoding } from '../../../words/import/types';
import { MAX_LIST_BYTES } from '../../../words/list';
import { wholeName } from '../../../words/roster/name';
import { likeliestTable, MAX_PUPILS, readRoster } from '../../../words/roster/read';
import type { Entry, RosterChoices } from '../../../words/roster/read';
import { tablesOf } from '../../../words/roster/table';
import { textKey } from '../../../words/word';
import { EncodingSelect } from '../../lists/editing/ReadingOptions';
import { withNames } from '../pupils/pupils';
import { ColumnChoices, RosterPreview } from './RosterPreview';
import { t } from './messages';
import type { Problem } from '../../../words/import/types';

interface Opened {
  source: Source | 'failed';
  file?: File;
}

interface Choices extends RosterChoices {
  sheet?: number;
  isList?: boolean;
  /** By `tickKey`, whether an entry is a pupil. */
  ticks?: Record<string, boolean>;
}

const tickKey = ({ line, text }: Entry): string => `${line} ${text}`;

async function openFile(file: File, encoding?: Encoding): Promise<Source> {
  if (file.size > MAX_LIST_BYTES) return refused(foreignName(file.name) ?? 'too-large');
  return openSource(new Uint8Array(await file.arrayBuffer()), file.name, encoding);
}

function read(source: Source | 'failed' | undefined, choices: Choices) {
  if (!source || source === 'failed' || source.kind === 'refused') return null;
  const tables = tablesOf(source, choices.isList);
  const sheet = choices.sheet ?? likeliestTable(tables);
  const sheets = source.kind === 'workbook' ? source.sheets.map(({ name }) => name) : [];
  const table = tables[sheet]!;
  return { reading: readRoster(table, choices), isList: table.isList, sheet, sheets };
}

export interface RosterInput {
  /** The fields and the preview. */
  view: VNode;
  /** Null while they cannot be saved. */
  pupils: Pupil[] | null;
  clear(): void;
}

function describe(problem: Problem): string {
  if (problem === 'empty') return t.fileProblems.empty;
  return problem.startsWith('too-') ? t.fileProblems.tooLarge : t.fileProblems.unreadable;
}

/** New pupils for a class that has `roster`, pasted or from a file. */
export function useRosterInput(roster: readonly Pupil[]): RosterInput {
  const id = useId();
  const [text, setText] = useState('');
  const [opened, setOpened] = useState<Opened | null>(null);
  const [choices, setChoices] = useState<Choices>({});
  const [isOpening, setOpening] = useState(false);
  const latest = useRef<Promise<Source> | null>(null);
  const choose = (change: Choices): void => setChoices({ ...choices, ...change });

  async function show(opening: Promise<Source> | null, file?: File): Promise<void> {
    latest.current = opening;
    setOpening(true);
    const source = await opening?.catch(() => 'failed' as const);
    if (latest.current !== opening) return;
    setOpened(source ? { source, file } : null);
    setOpening(false);
  }
  function type(typed: string): void {
    // Another paste starts with fresh guesses, and typing on keeps the choices.
    if (!text || typed.slice(0, 10) !== text.slice(0, 10)) setChoices({});
    setText(typed);
    void show(typed.trim() ? openSource(typed) : null);
  }
  async function pick(file: File | undefined): Promise<void> {
    if (!file) return;
    setText('');
    setChoices({});
    setOpened(null);
    await show(openFile(file), file);
  }

  const { source, file } = opened ?? {};
  const found = useMemo(() => read(source, choices), [source, choices]);
  const rows = useMemo(() => {
    const present = new Set(roster.map(({ name }) => textKey(name)));
    const isWanted = (entry: Entry): boolean =>
      !!entry.name &&
      !!cleanLine(entry.name.first) &&
      (choices.ticks?.[tickKey(entry)] ??
        (entry.isPupil && !(entry.name.last && present.has(textKey(wholeName(entry.name))))));
    const entries = found?.reading.entries ?? [];
    // One too many is enough to refuse them all.
    const wanted = entries.filter(isWanted).slice(0, MAX_PUPILS + 1);
    const named = withNames(
      wanted.map(({ name }) => ({ pupil: { id: newListId() }, name: name! })),
      roster,
    );
    const shown =
      wanted.length > MAX_PUPILS ? entries.slice(0, entries.indexOf(wanted.at(-1)!) + 1) : entries;
    return shown.map((entry) => ({ entry, pupil: named[wanted.indexOf(entry)] }));
  }, [found, JSON.stringify(roster)]);

  const pupils = rows.flatMap(({ pupil }) => pupil ?? []);
  const problem =
    source === 'failed'
      ? t.unreadable
      : source?.kind === 'refused'
        ? describe(source.problem)
        : roster.length + pupils.length > MAX_PUPILS
          ? t.tooMany({ most: MAX_PUPILS })
          : source && pupils.length === 0 && t.noNames;
  const encoding = source !== 'failed' && source?.encoding;

  const view = (
    <>
      <div class="field">
        <label class="field-label" for={id}>
          {t.names}
        </label>
        <textarea
          id={id}
          class="input class-paste"
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onDrop={(event) => {
            if (event.dataTransfer?.files[0]) event.preventDefault();
            void pick(event.dataTransfer?.files[0]);
          }}
        />
      </div>
      <div class="row">
        <FileButton onFile={pick}>{t.pickFile}</FileButton>
        <span class="muted import-small">{file ? <bdi>{file.name}</bdi> : t.formats}</span>
      </div>
      {found && (
        <div class="roster-choices">
          {found.sheets.length > 1 && (
            <Select
              label={t.sheet}
              value={String(found.sheet)}
              options={found.sheets.map((label, at) => ({ value: String(at), label }))}
              onValue={(value) => setChoices({ sheet: Number(value) })}
            />
          )}
          {file && encoding && (encoding !== 'utf-8' || found.reading.isGarbled) && (
            <EncodingSelect
              encoding={encoding}
              choose={(change) => void show(openFile(file, change.encoding), file)}
            />
          )}
          <ColumnChoices reading={found.reading} choose={choose} />
          {found.isList !== undefined && (
            <Toggle
              label={t.severalToALine}
              checked={found.isList}
              onValue={(isList) => setChoices({ isList })}
            />
          )}
        </div>
      )}
      {rows.length > 0 && (
        <RosterPreview
          rows={rows}
          others={roster}
          onTick={(entry, isPupil) =>
            choose({ ticks: { ...choices.ticks, [tickKey(entry)]: isPupil } })
          }
        />
      )}
      {found?.reading.isGarbled && <p class="field-error">{t.garbled}</p>}
      <p class={problem ? 'field-error' : 'small'} role="status">
        {problem ||
          (pupils.length > 0 &&
            t.summary({ count: pupils.length, left: rows.length - pupils.length }))}
      </p>
    </>
  );
  return { view, pupils: isOpening || problem ? null : pupils, clear: () => type('') };
}
