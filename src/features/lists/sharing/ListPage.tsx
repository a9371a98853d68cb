import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listToOpen } from '../../../storage/lists';
import { Button, Card } from '../../../ui';
import { unpackList } from './list-link';
import { Page } from '../../../shell/page/Page';
import { navigate, route } from '../../../shell/address/route';
import { BadLink } from './BadLink';
import { ListOffer } from './ListOffer';
import type { Kept } from './lists';
import { t } from './messages';

/** `#/list/<data>`. */
export function ListPage(): VNode {
  const data = route.value.id;
  const link = useMemo(() => unpackList(data), [data]);
  const [kept, setKept] = useState<Kept & { data: string }>();
  if (typeof link === 'string') return <BadLink problem={link} />;
  const { list } = link;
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
          <ListOffer link={link} onKept={(outcome) => setKept({ ...outcome, data })} />
        )}
      </Card>
    </Page>
  );
}
