import type { VNode } from 'preact';
import type { Counts, Detail, MergeReport } from '../../../storage/exchange/merge-report';
import { commaList } from '../../../ui';
import { firstOf } from '../../lists/editing/first-of';
import { countsByKind, kindOf } from './kinds';
import { t } from './messages';
import './backup.css';

const DETAILS_SHOWN = 5;

type Change = keyof typeof t.counts;

/** Each kind of change as a count, with the first few names where there are any. */
function inWords(changes: Partial<Record<Change, number | string[]>>): string {
  const words = t.counts;
  return commaList(
    (Object.keys(words) as Change[]).flatMap((change) => {
      const some = changes[change] ?? 0;
      if (typeof some === 'number') return some ? words[change]({ count: some }) : [];
      return some.length ? `${words[change]({ count: some.length })} (${firstOf(some)})` : [];
    }),
  );
}

function withNames(counts: Counts, details: Detail[]): Parameters<typeof inWords>[0] {
  const named = (...kinds: Detail['kind'][]): string[] =>
    details.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
  if (details.length === 0) return counts;
  return { ...counts, added: named('added', 'back'), deleted: named('deleted') };
}

/** What a merge adds, changes and deletes. */
export function Changes({ report, newFiles }: { report: MergeReport; newFiles: number }): VNode {
  const kinds = countsByKind(report);
  if (kinds.length + newFiles === 0) return <p>{t.nothingNew}</p>;
  return (
    <ul class="merge-changes">
      {kinds.map(([kind, counts]) => {
        const details = report.details.filter((one) => kindOf(one.shelf) === kind);
        const changed = details
          .flatMap(({ name, items }) => (items && inWords(items) ? { name, ...items } : []))
          .sort((a, b) => b.twice.length - a.twice.length || b.deleted.length - a.deleted.length);
        const itemsOf = kind === 'classes' ? t.pupilsOf : t.rowsOf;
        return (
          <li key={kind}>
            <b>{t.kinds[kind]}:</b> {inWords(withNames(counts, details))}
            {changed.slice(0, DETAILS_SHOWN).map((one, at) => (
              <p key={at} class="small">
                {itemsOf({ name: one.name })}: {inWords(one)}
              </p>
            ))}
            {changed.length > DETAILS_SHOWN && (
              <p class="small">{t.more({ count: changed.length - DETAILS_SHOWN })}</p>
            )}
          </li>
        );
      })}
      {newFiles > 0 && (
        <li>
          <b>{t.media}:</b> {inWords({ added: newFiles })}
        </li>
      )}
    </ul>
  );
}
