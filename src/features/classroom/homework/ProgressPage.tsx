import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { loadClasses, newerHandIn, saveHandIn } from '../shelves/classes';
import { orFalse } from '../../../storage/database/fault';
import { Badge, Button, Card, Select, toast } from '../../../ui';
import { ProgressSchema, type Progress } from '../../../words/lists/homework';
import { unpack } from '../../lists/sharing/packing';
import { Page } from '../../../shell/page/Page';
import { replaceAddress, route } from '../../../shell/address/route';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { BadLink } from '../../lists/sharing/BadLink';
import { candidatesFor, likelySender } from './sender';
import { t as listText } from '../../lists/sharing/messages';
import { t } from './messages';
import { formatDay } from '../../../shell/page/moment';

/** `#/progress/<data>`: the teacher says whose it is, since anyone can type any name. */
export function ProgressPage(): VNode {
  const data = route.value.id;
  const progress = useMemo(() => unpack(ProgressSchema, data), [data]);
  if (typeof progress === 'string') return <BadLink problem={progress} />;
  return <HandIn key={data} progress={progress} />;
}

function HandIn({ progress }: { progress: Progress }): VNode {
  const [classes, , isUnread] = useLoaded(loadClasses);
  const [chosen, setChosen] = useState<string>();
  const pupils = candidatesFor(progress, classes ?? []);
  const pupil =
    chosen === undefined ? likelySender(progress, pupils) : pupils.find(({ id }) => id === chosen);
  const owner = pupils.find(({ isOwner }) => isOwner);
  const [newer] = useLoaded(
    async () => pupil && newerHandIn(pupil.of.id, pupil.id, progress),
    pupil?.id,
  );
  const options = pupils.map(({ id, name, of }) => ({ value: id, label: `${name} (${of.name})` }));
  const add = async (): Promise<void> =>
    (await orFalse(saveHandIn(pupil!.of.id, pupil!.id, progress)))
      ? replaceAddress(`#/classes/${pupil!.of.id}/${pupil!.id}`)
      : toast(listText.notSaved, 'error');
  return (
    <Page title={t.homework} class="page-narrow">
      <Card title={<bdi>{progress.name}</bdi>}>
        <p>
          <bdi>{progress.listName}</bdi>:{' '}
          {t.knows({ known: progress.known, total: progress.total })}{' '}
          <Badge>{t.selfReported}</Badge>
        </p>
        <p class="muted">
          {progress.workedAt === undefined
            ? t.undated
            : progress.workedAt === null
              ? t.notStudied
              : t.studiedOn({ date: formatDay(progress.workedAt) })}
        </p>
        {isUnread && <Unread />}
        {classes && pupils.length === 0 && <p>{t.noClass}</p>}
        {pupils.length > 0 && (
          <>
            <Select
              label={t.whose}
              value={pupil?.id ?? ''}
              options={[{ value: '', label: t.choose }, ...options]}
              onValue={setChosen}
            />
            {owner && !pupil?.isOwner && <p role="status">{t.fromPhoneOf({ name: owner.name })}</p>}
            {newer && newer.pupil === pupil?.id && (
              <p role="status">
                {t.newerStays({
                  knows: t.knows({ known: newer.progress.known, total: newer.progress.total }),
                  date: formatDay(newer.at),
                })}
              </p>
            )}
            <Button variant="primary" icon="check" disabled={!pupil} onClick={add}>
              {t.add}
            </Button>
          </>
        )}
      </Card>
    </Page>
  );
}
