import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { valueOf, type Reading } from '../../../storage/shelf';
import { setDirection, type WordList } from '../../../storage/lists';
import { readKnownRows } from '../../../storage/word-progress';
import { Badge, Button, Card, download, languageAmong, Modal, labelled, toast } from '../../../ui';
import { useFirst } from '../../../ui/molecules/useFirst';
import { CSV_LANGUAGES, leftOutOfCsv, listToCsv } from '../../../words/import/export';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { GiveLists } from '../files/GiveLists';
import { ListStudy } from './ListStudy';
import { t } from './messages';
import { t as sharingText } from '../sharing/messages';
import './saved.css';

export type Entry = Reading<WordList> & { key: string };

interface Props {
  entries: Entry[];
  edit(list: WordList): void;
  print(list: WordList): void;
  remove(key: string): void;
  refresh(): void;
}

function nameOf(entry: Entry): string {
  if (entry.status === 'ok') return entry.value.name;
  return entry.status === 'newer' ? t.newer : t.damaged;
}

function exportList(list: WordList): void {
  download(`${list.name}.csv`, listToCsv(list, languageAmong(CSV_LANGUAGES)), 'text/csv');
  const leftOut = leftOutOfCsv(list.rows);
  if (leftOut.pictures + leftOut.recordings > 0) toast(sharingText.notInCsv(leftOut), 'warning');
}

export function SavedLists({ entries, edit, print, remove, refresh }: Props): VNode {
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const [shown, more] = useFirst(entries, t.showAll);
  const readable = (all: Entry[]): WordList[] => all.flatMap((entry) => valueOf(entry) ?? []);
  const key = useMemo(() => ({}), [entries, shown.length]);
  const [known, , isUnread] = useLoaded(() => readKnownRows(readable(shown)), key);
  return (
    <Card title={t.yours}>
      {isUnread && <Unread />}
      <ul class="lists-saved">
        {shown.map((entry) => (
          <li key={entry.key}>
            <div>
              <h3 dir="auto">{nameOf(entry)}</h3>
              {entry.status === 'ok' && (
                <Badge tone="accent">{t.words({ count: entry.value.rows.length })}</Badge>
              )}
            </div>
            {entry.status === 'ok' && (
              <>
                <Button
                  icon="pencil"
                  label={labelled(t.edit, nameOf(entry))}
                  onClick={() => edit(entry.value)}
                />
                <Button
                  icon="download"
                  label={labelled(t.export, nameOf(entry))}
                  onClick={() => exportList(entry.value)}
                />
              </>
            )}
            <Button
              icon="trash"
              label={labelled(t.delete, nameOf(entry))}
              onClick={() => setDoomed(entry)}
            />
            {entry.status === 'ok' && (
              <ListStudy
                list={entry.value}
                rows={known?.get(entry.value.id)}
                edit={() => edit(entry.value)}
                print={() => print(entry.value)}
                turn={(direction) => setDirection(entry.key, direction).then(refresh)}
              />
            )}
          </li>
        ))}
      </ul>
      {more}
      <GiveLists lists={readable(entries)} />
      {doomed && (
        <Modal title={t.delete} onClose={() => setDoomed(null)}>
          <p class="lists-file-name">{t.confirmDelete({ name: nameOf(doomed) })}</p>
          <div class="lists-actions">
            <Button onClick={() => setDoomed(null)}>{t.cancel}</Button>
            <Button
              variant="danger"
              icon="trash"
              onClick={() => {
                remove(doomed.key);
                setDoomed(null);
              }}
            >
              {t.delete}
            </Button>
          </div>
        </Modal>
      )}
    </Card>
  );
}
