import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listToOpen } from '../../../storage/lists';
import { Button, Card } from '../../../ui';
import { SharedListSchema } from '../../../words/lists/homework';
import { unpack } from './packing';
import { Page } from '../../../shell/page/Page';
import { navigate, route } from '../../../shell/address/route';
import { BadLink } from './BadLink';
import { ListOffer } from './ListOffer';
import type { Kept } from './lists';
import { t } from './messages';

/** `#/list/<data>`. */
export function ListPage(): VNode {
  const data = route.value.id;
  const list = useMemo(() => unpack(SharedListSchema, data), [data]);
  const [kept, setKept] = useState<Kept & { data: string }>();
  if (typeof list === 'string') return <BadLink problem={list} />;
  function study(): void {
    listToOpen.value = { id: kept!.id, study: true };
    navigate('#/new/word-solo');
  }
  return (
    <Page title={t.sharedList} class="page-narrow">
      <Card title={<bdi>{list.name}</bdi>}>
        {kept?.data === data ? (
          <>
            <p role="status">{t.kept({ name: list.name, keptTwice: kept.keptTwice })}</p>
            <Button variant="primary" size="lg" icon="book" onClick={study}>
              {t.study}
            </Button>
            <a class="btn" href="#/lists">
              {t.allLists}
            </a>
          </>
        ) : (
          <ListOffer list={list} onKept={(outcome) => setKept({ ...outcome, data })} />
        )}
      </Card>
    </Page>
  );
}
