import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { WordList } from '../../storage/lists';
import { Button, Card, TextField } from '../../ui';
import { tidy } from '../../words/import';
import {
  hasEnoughAnswers,
  MAX_CELL_LENGTH,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_ROWS,
  type ListRow,
} from '../../words/list';
import { usePaging } from './paging';
import { strings } from './strings';

export type Draft = Omit<WordList, 'savedAt'>;

interface Props {
  list: Draft;
  save(draft: Draft): void;
  cancel(): void;
}

export function ListEditor({ list, save, cancel }: Props): VNode {
  const t = strings();
  const [name, setName] = useState(list.name);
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

  function finish(): void {
    const tidied = rows.map((row) => row.map(tidy) as ListRow);
    const half = tidied.findIndex(([term, translation]) => !term !== !translation);
    const filled = tidied.filter(([term]) => term);
    if (half >= 0) {
      goTo(half);
      setError(t.halfEmpty(half + 1));
    } else if (!hasEnoughAnswers(filled)) setError(t.tooFewAnswers);
    else save({ ...list, name, rows: filled });
  }

  return (
    <Card title={t.editing}>
      <TextField label={t.name} value={name} maxLength={MAX_LIST_NAME_LENGTH} onValue={setName} />
      <TextField label={t.search} type="search" value={search} onValue={setSearch} />
      <ol class="lists-rows">
        {shown.map((index) => (
          <li key={index}>
            {[t.term, t.translation].map((label, side) => (
              <TextField
                key={side}
                label={`${label} ${index + 1}`}
                placeholder={label}
                hideLabel
                clear
                autocapitalize="off"
                maxLength={MAX_CELL_LENGTH}
                value={rows[index]![side]!}
                onValue={(value) =>
                  setRows(rows.with(index, rows[index]!.with(side, value) as ListRow))
                }
              />
            ))}
            <Button
              variant="ghost"
              icon="trash"
              label={t.removeRow(index + 1)}
              onClick={() => setRows(rows.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      {pager}
      <div class="lists-actions">
        <Button icon="plus" disabled={rows.length >= MAX_LIST_ROWS} onClick={add}>
          {t.addRow}
        </Button>
        <Button
          icon="refresh"
          onClick={() => setRows(rows.map(([term, translation]) => [translation, term]))}
        >
          {t.swap}
        </Button>
      </div>
      {error && (
        <p class="lists-problem" role="alert">
          {error}
        </p>
      )}
      <div class="lists-actions">
        <Button onClick={cancel}>{t.cancel}</Button>
        <Button variant="primary" icon="check" onClick={finish}>
          {t.save}
        </Button>
      </div>
    </Card>
  );
}
