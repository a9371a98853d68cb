import { Fragment, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { CellView, offerFiles } from '../../../kit/media/ui';
import { orFalse } from '../../../storage/database/fault';
import { Button, playSound, toast } from '../../../ui';
import { deliver } from '../../../words/lists/delivery';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import type { OpenLink } from './list-link';
import { compareList, keepList, type Kept } from './lists';
import { t } from './messages';
import './sharing.css';

const ROWS_SHOWN = 8;

/** A shared list, with the choice to keep it. */
export function ListOffer({ link, onKept }: { link: OpenLink; onKept(kept: Kept): void }): VNode {
  const { list, files } = link;
  const [compared] = useLoaded(() => compareList(list, files.keys()), link);
  useEffect(() => offerFiles((id) => files.get(id)), [files]);
  const { rows, filesLeft, rowsLeft } = compared?.delivery ?? deliver(list, files.keys());
  const relation = compared?.relation;
  const { languages } = list;
  async function keep(): Promise<void> {
    const kept = await orFalse(keepList(list, files));
    if (!kept) return toast(t.notSaved, 'error');
    playSound('submit');
    onKept(kept);
  }
  return (
    <>
      <p>
        <b>{t.words({ count: rows.length })}.</b> {relation && t.relations[relation]}
      </p>
      {compared && filesLeft > 0 && (
        <p class="banner tone-warning" data-left-behind>
          {t.lacks({ files: filesLeft, rows: rowsLeft })}
        </p>
      )}
      <Button
        variant={relation === 'older' ? 'secondary' : 'primary'}
        size="lg"
        icon="download"
        disabled={rows.length === 0}
        onClick={keep}
      >
        {t.keep}
      </Button>
      <dl class="shared-rows clear-type">
        {rows.slice(0, ROWS_SHOWN).map(([term, translation], at) => (
          <Fragment key={at}>
            <dt dir="auto" lang={languages[0] ?? undefined}>
              <CellView cell={term} lang={languages[0]} />
            </dt>
            <dd dir="auto" lang={languages[1] ?? undefined}>
              <CellView cell={translation} lang={languages[1]} />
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
