import { Fragment, type VNode } from 'preact';
import { orFalse } from '../../../storage/database/fault';
import { Button, playSound, toast } from '../../../ui';
import type { SharedList } from '../../../words/lists/homework';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { keepList, relationOf, type Kept } from './lists';
import { t } from './messages';
import './sharing.css';

const ROWS_SHOWN = 8;

/** A shared list, with the choice to keep it. */
export function ListOffer({ list, onKept }: { list: SharedList; onKept(kept: Kept): void }): VNode {
  const [relation] = useLoaded(() => relationOf(list), list);
  const { rows, languages } = list;
  async function keep(): Promise<void> {
    const kept = await orFalse(keepList(list));
    if (!kept) return toast(t.notSaved, 'error');
    playSound('submit');
    onKept(kept);
  }
  return (
    <>
      <p>
        <b>{t.words({ count: rows.length })}.</b> {relation && t.relations[relation]}
      </p>
      <Button
        variant={relation === 'older' ? 'secondary' : 'primary'}
        size="lg"
        icon="download"
        onClick={keep}
      >
        {t.keep}
      </Button>
      <dl class="shared-rows clear-type">
        {rows.slice(0, ROWS_SHOWN).map(([term, translation], at) => (
          <Fragment key={at}>
            <dt dir="auto" lang={languages[0] ?? undefined}>
              {term}
            </dt>
            <dd dir="auto" lang={languages[1] ?? undefined}>
              {translation}
            </dd>
          </Fragment>
        ))}
      </dl>
      {rows.length > ROWS_SHOWN && (
        <p class="muted">{t.more({ count: rows.length - ROWS_SHOWN })}</p>
      )}
    </>
  );
}
