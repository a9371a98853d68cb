import type { VNode } from 'preact';
import { Button } from '../../ui';
import type { Reading } from '../../words/import';
import { usePaging } from './paging';
import { strings } from './strings';

export function PreviewTable({ reading: { rows, lines } }: { reading: Reading }): VNode {
  const t = strings();
  const { shown, offset, pager } = usePaging(rows, 200);
  return (
    <>
      <div class="lists-scroll" role="group" aria-label={t.words(rows.length)} tabIndex={0}>
        <table class="lists-table">
          <thead>
            <tr>
              <th scope="col">{t.term}</th>
              <th scope="col">{t.translation}</th>
              <th scope="col" class="lists-line">
                {t.line}
              </th>
            </tr>
          </thead>
          <tbody class="clear-type">
            {shown.map(([term, translation], index) => (
              <tr key={offset + index}>
                <td dir="auto">{term}</td>
                <td dir="auto">{translation}</td>
                <td class="lists-line">{lines[offset + index]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pager}
    </>
  );
}

export function SkippedLines({
  reading,
  keep,
}: {
  reading: Reading;
  keep(line: number): void;
}): VNode {
  const t = strings();
  const { shown, pager } = usePaging(reading.skipped, 10);
  return (
    <div class="stack">
      <h3>{t.skipped(reading.skipped.length)}</h3>
      <ul class="lists-skipped">
        {shown.map(({ line, reason, text, canKeep }) => (
          <li>
            <p>
              {t.line} {line}: {t.reasons[reason]}
              <bdi class="clear-type muted">{text}</bdi>
            </p>
            {canKeep && (
              <Button size="sm" aria-label={t.keepLine(line)} onClick={() => keep(line)}>
                {t.keep}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {pager}
    </div>
  );
}
