import type { VNode } from 'preact';
import type { Changed, MergeReport } from '../../storage/merge-report';
import { countsByKind, kindOf } from './kinds';
import { strings } from './strings';
import './backup.css';

const DETAILS_SHOWN = 5;

function inWords(counts: Partial<Changed>): string {
  const words = strings().counts;
  return (Object.keys(words) as (keyof typeof words)[])
    .flatMap((name) => (counts[name] ? words[name](counts[name]) : []))
    .join(', ');
}

/** A row that is kept twice is not also counted as added. */
const withoutOverlap = (one: Changed): Changed => ({
  ...one,
  added: Math.max(0, one.added - one.keptTwice),
});

/** What a merge adds, changes and deletes. */
export function Changes({ report }: { report: MergeReport }): VNode {
  const t = strings();
  const kinds = countsByKind(report);
  if (kinds.length === 0) return <p>{t.nothingNew}</p>;
  return (
    <ul class="merge-changes">
      {kinds.map(([kind, counts]) => {
        const details = report.details
          .filter((one) => kindOf(one.shelf) === kind && inWords(one))
          .sort((a, b) => b.keptTwice - a.keptTwice || b.deleted - a.deleted);
        const itemsOf = kind === 'classes' ? t.pupilsOf : t.rowsOf;
        return (
          <li key={kind}>
            <b>{t.kinds[kind]}:</b> {inWords(counts)}
            {details.slice(0, DETAILS_SHOWN).map((one, at) => (
              <p key={at} class="small">
                {itemsOf(one.name)}: {inWords(withoutOverlap(one))}
              </p>
            ))}
            {details.length > DETAILS_SHOWN && (
              <p class="small">{t.more(details.length - DETAILS_SHOWN)}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
