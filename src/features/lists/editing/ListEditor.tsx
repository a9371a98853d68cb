import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { offerFiles } from '../../../kit/media/ui';
import { caseless } from '../../../text/fold';
import { isWithinFileLimit, storeFiles } from '../../../storage/files';
import type { ListDraft } from '../../../storage/lists';
import { Button, Card, TextField, toast, Toggle } from '../../../ui';
import { idOfFile } from '../../../words/file-id';
import {
  cellOf,
  filesOfRows,
  mediaOf,
  textOf,
  textsOf,
  MIN_LIST_ANSWERS,
  hasEnoughAnswers,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_ROWS,
  type ListLanguages,
  type ListRow,
} from '../../../words/list';
import { MAX_LIST_FILE_BYTES, type FileId, type Media, type MediaFile } from '../../../words/media';
import { lazy } from '../../../shell/page/lazy';
import { DropEdits } from './DropEdits';
import { finished, swapped } from './edited-rows';
import { LanguageSelect } from './LanguageSelect';
import { usePaging } from './paging';
import { RowEditor } from './RowEditor';
import { t } from './messages';

const SideDialog = lazy(async () => (await import('./media/SideDialog')).SideDialog, 'part');

const q = (example: ComponentChildren): VNode => <q class="clear-type">{example}</q>;

interface OpenSide {
  index: number;
  side: 0 | 1;
  brought?: File;
}

interface Props {
  list: ListDraft;
  save(draft: ListDraft): void;
  cancel(): void;
}

export function ListEditor({ list, save, cancel }: Props): VNode {
  const [name, setName] = useState(list.name);
  const [languages, setLanguages] = useState(list.languages);
  const [rows, setRows] = useState(list.rows);
  const [inOrder, setInOrder] = useState(!!list.inOrder);
  const isReordered = inOrder !== !!list.inOrder;
  const [offersMedia, setOffersMedia] = useState(() =>
    list.rows.flat().some((cell) => typeof cell !== 'string'),
  );
  const [open, setOpen] = useState<OpenSide | null>(null);
  // New photos and recordings are stored with the list, so that dropped changes leave nothing behind.
  const [files] = useState(() => new Map<FileId, MediaFile>());
  useEffect(() => offerFiles((id) => files.get(id)), []);
  const [search, setSearch] = useState('');
  const [error, setError] = useState<string | null>(null);
  // A row stays in sight while it is being retyped, even if it no longer matches.
  const found = useMemo(
    () =>
      rows.flatMap((row, index) =>
        caseless(textsOf(row).join('\n')).includes(caseless(search)) ? [index] : [],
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

  function swap(): void {
    const turned = swapped(rows);
    if ('index' in turned) return void toast(t.notSwapped({ row: turned.index + 1 }), 'error');
    setRows(turned);
    setLanguages([languages[1], languages[0]]);
  }

  function changeMedia({ index, side }: OpenSide, media: Media, file?: MediaFile): void {
    if (file) files.set(idOfFile(file.bytes), file);
    setRows((now) => {
      const cell = now[index]![side];
      const changed = cellOf(textOf(cell), { ...mediaOf(cell), ...media });
      return now.with(index, now[index]!.with(side, changed) as ListRow);
    });
  }

  async function finish(): Promise<void> {
    const filled = finished(rows);
    if ('fault' in filled) {
      goTo(filled.index);
      return setError(t[filled.fault]({ row: filled.index + 1 }));
    }
    if (!hasEnoughAnswers(filled))
      return setError(t.tooFewAnswers({ minAnswers: MIN_LIST_ANSWERS }));
    if (!(await isWithinFileLimit(filled, files)))
      return setError(t.tooManyFiles({ maxMb: MAX_LIST_FILE_BYTES / 1e6 }));
    const added = [...filesOfRows(filled)].flatMap((id) => files.get(id) ?? []);
    if (added.length > 0 && !(await storeFiles(added))) return setError(t.filesNotSaved);
    save({ ...list, name, languages, rows: filled, ...(isReordered && { inOrder }) });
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
      <Toggle label={t.inOrder} checked={inOrder} onValue={setInOrder} />
      <Toggle label={t.withMedia} checked={offersMedia} onValue={setOffersMedia} />
      {offersMedia && <p class="muted">{t.aboutMedia}</p>}
      <TextField label={t.search} type="search" value={search} onValue={setSearch} />
      <ol class="list-editor-rows">
        {shown.map((index) => (
          <RowEditor
            key={index}
            row={rows[index]!}
            number={index + 1}
            languages={languages}
            offersMedia={offersMedia}
            onMedia={(side, brought) => setOpen({ index, side, brought })}
            onChange={(row) => setRows(rows.with(index, row))}
            onRemove={() => setRows(rows.toSpliced(index, 1))}
          />
        ))}
      </ol>
      {pager}
      <div class="lists-actions">
        <Button icon="plus" disabled={rows.length >= MAX_LIST_ROWS} onClick={add}>
          {t.addRow}
        </Button>
        <Button icon="refresh" onClick={swap}>
          {t.swap}
        </Button>
      </div>
      <details class="list-kinds">
        <summary>{t.moreKinds}</summary>
        <p>{t.aboutWrong}</p>
        <p>{t.aboutGaps({ q })}</p>
        <p>{t.aboutSentences({ q })}</p>
      </details>
      {error && (
        <p class="lists-problem" role="alert">
          {error}
        </p>
      )}
      <div class="lists-actions">
        <DropEdits
          isEdited={
            name !== list.name || languages !== list.languages || rows !== list.rows || isReordered
          }
          onDrop={cancel}
        />
        <Button variant="primary" icon="check" onClick={finish}>
          {t.save}
        </Button>
      </div>
      {open && (
        <SideDialog
          title={
            textOf(rows[open.index]![open.side]) ||
            `${[t.term, t.translation][open.side]} ${open.index + 1}`
          }
          row={rows[open.index]!}
          side={open.side}
          brought={open.brought}
          change={(media, file) => changeMedia(open, media, file)}
          close={() => setOpen(null)}
        />
      )}
    </Card>
  );
}
