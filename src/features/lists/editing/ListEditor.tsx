import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ListDraft } from '../../../storage/lists';
import { tidy } from '../../../text/tidy';
import { Button, Card, TextField } from '../../../ui';
import {
  textOf,
  textsOf,
  MIN_LIST_ANSWERS,
  hasEnoughAnswers,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_ROWS,
  type ListLanguages,
  type ListRow,
} from '../../../words/list';
import { textKey } from '../../../words/word';
import { DropEdits } from './DropEdits';
import { LanguageSelect } from './LanguageSelect';
import { usePaging } from './paging';
import { RowEditor } from './RowEditor';
import { t } from './messages';

interface Props {
  list: ListDraft;
  save(draft: ListDraft): void;
  cancel(): void;
}

export function ListEditor({ list, save, cancel }: Props): VNode {
  const [name, setName] = useState(list.name);
  const [languages, setLanguages] = useState(list.languages);
  const [rows, setRows] = useState(list.rows);
  const [search, setSearch] = useState('');
  const [error, setError] = useState<string | null>(null);
  // A row stays in sight while it is being retyped, even if it no longer matches.
  const found = useMemo(
    () =>
      rows.flatMap((row, index) =>
        row.join('\n').toLowerCase().includes(search.toLowerCase()) ? [index] : [],
      ),
    [search, rows.length],
  );
  const { shown, pager, turnTo } = usePaging(found, 25);

  function goTo(index: number): void {
    setSearch('');
    turnTo(index);
  }

  function add(): void {
    setRows([...rows, ['', '']]);
    goTo(rows.length);
  }

  /** A quiz question stays as it is: its wrong answers belong to its second column. */
  function swap(): void {
    setRows(rows.map((row) => (row.length > 2 ? row : [row[1], row[0]])));
    setLanguages([languages[1], languages[0]]);
  }

  function finish(): void {
    const tidied = rows.map(
      (row) =>
        textsOf(row)
          .map(tidy)
          .filter((cell, place) => place < 2 || cell) as ListRow,
    );
    const half = tidied.findIndex((row) => row.some(Boolean) && !row.every(Boolean));
    const muddled = tidied.findIndex(([, right, ...wrong]) =>
      wrong.map(textKey).includes(textKey(textOf(right))),
    );
    const filled = tidied.filter(([term]) => term);
    if (half >= 0 || muddled >= 0) {
      goTo(half >= 0 ? half : muddled);
      setError(
        half >= 0 ? t.halfEmpty({ number: half + 1 }) : t.wrongIsRight({ row: muddled + 1 }),
      );
    } else if (!hasEnoughAnswers(filled))
      setError(t.tooFewAnswers({ minAnswers: MIN_LIST_ANSWERS }));
    else save({ ...list, name, languages, rows: filled });
  }

  return (
    <Card title={t.editing}>
      <TextField label={t.name} value={name} maxLength={MAX_LIST_NAME_LENGTH} onValue={setName} />
      {[t.termLanguage, t.translationLanguage].map((label, side) => (
        <LanguageSelect
          key={side}
          label={label}
          value={languages[side]!}
          onValue={(tag) => setLanguages(languages.with(side, tag) as ListLanguages)}
        />
      ))}
      {!languages.some(Boolean) && <p class="muted">{t.whyLanguages}</p>}
      <TextField label={t.search} type="search" value={search} onValue={setSearch} />
      <ol class="list-editor-rows">
        {shown.map((index) => (
          <RowEditor
            key={index}
            row={rows[index]!}
            number={index + 1}
            languages={languages}
            onChange={(row) => setRows(rows.with(index, row))}
            onRemove={() => setRows(rows.toSpliced(index, 1))}
          />
        ))}
      </ol>
      <p class="muted">{t.aboutWrong}</p>
      {pager}
      <div class="lists-actions">
        <Button icon="plus" disabled={rows.length >= MAX_LIST_ROWS} onClick={add}>
          {t.addRow}
        </Button>
        <Button icon="refresh" disabled={rows.every((row) => row.length > 2)} onClick={swap}>
          {t.swap}
        </Button>
      </div>
      {error && (
        <p class="lists-problem" role="alert">
          {error}
        </p>
      )}
      <div class="lists-actions">
        <DropEdits
          isEdited={name !== list.name || languages !== list.languages || rows !== list.rows}
          onDrop={cancel}
        />
        <Button variant="primary" icon="check" onClick={finish}>
          {t.save}
        </Button>
      </div>
    </Card>
  );
}
