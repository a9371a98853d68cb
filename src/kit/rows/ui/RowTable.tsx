import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, formatNumber } from '../../../ui';
import type { ListLanguages, ListRow } from '../../../words/list';
import { CellView } from '../../media/ui';
import { t } from './messages';
import './rows.css';

const ROWS_AT_ONCE = 50;

interface Props {
  title: string;
  rows: readonly ListRow[];
  languages: ListLanguages;
}

/** Some rows of a list under a title, or nothing if there are none. */
export function RowTable({ title, rows, languages }: Props): VNode | null {
  const [count, setCount] = useState(ROWS_AT_ONCE);
  if (rows.length === 0) return null;
  return (
    <>
      <table class="row-table">
        <caption>
          {title}: {formatNumber(rows.length)}
        </caption>
        <tbody translate={false}>
          {rows.slice(0, count).map((row) => (
            <tr>
              {languages.map((tag, side) => (
                <td>
                  <CellView cell={row[side]!} lang={tag} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > count && (
        <Button variant="ghost" block onClick={() => setCount(2 * count)}>
          {t.more}
        </Button>
      )}
    </>
  );
}
