import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { loadClasses, saveHandIn } from '../../storage/classes';
import { Badge, Button, Card, Select, toast } from '../../ui';
import { ProgressSchema } from '../../words/homework';
import { unpack } from './packing';
import { textKey } from '../../words/word';
import { Page } from '../Page';
import { replaceAddress, route } from '../route';
import { Unread } from '../Unread';
import { useLoaded } from '../useLoaded';
import { BadLink } from './BadLink';
import { strings } from './strings';

/** `#/progress/<data>`: the teacher says whose it is, since anyone can type any name. */
export function ProgressPage(): VNode {
  const t = strings();
  const data = route.value.id;
  const progress = useMemo(() => unpack(ProgressSchema, data), [data]);
  const [classes, , isUnread] = useLoaded(loadClasses);
  const [chosen, setChosen] = useState<{ data: string; id: string }>();
  if (typeof progress === 'string') return <BadLink problem={progress} />;

  const pupils = (classes ?? []).flatMap((of) => of.roster.map((pupil) => ({ ...pupil, of })));
  const namesakes = pupils.filter(({ name }) => textKey(name) === textKey(progress.name));
  const guess = namesakes.length === 1 ? namesakes[0] : undefined;
  const pupil = chosen?.data === data ? pupils.find(({ id }) => id === chosen.id) : guess;
  const options = pupils.map(({ id, name, of }) => ({ value: id, label: `${name} (${of.name})` }));
  const add = async (): Promise<void> =>
    (await saveHandIn(pupil!.of.id, pupil!.id, progress))
      ? replaceAddress(`#/classes/${pupil!.of.id}/${pupil!.id}`)
      : toast(t.notSaved, 'error');
  return (
    <Page title={t.homework} class="page-narrow">
      <Card title={<bdi>{progress.name}</bdi>}>
        <p>
          <bdi>{progress.listName}</bdi>: {t.knows(progress.known, progress.total)}{' '}
          <Badge>{t.selfReported}</Badge>
        </p>
        {isUnread && <Unread />}
        {classes && pupils.length === 0 && <p>{t.noClass}</p>}
        {pupils.length > 0 && (
          <>
            <Select
              label={t.whose}
              value={pupil?.id ?? ''}
              options={[{ value: '', label: t.choose }, ...options]}
              onValue={(id) => setChosen({ data, id })}
            />
            <Button variant="primary" icon="check" disabled={!pupil} onClick={add}>
              {t.add}
            </Button>
          </>
        )}
      </Card>
    </Page>
  );
}
