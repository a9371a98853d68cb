import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon, Modal, ProgressBar } from '../../../ui';
import type { ListLanguages } from '../../../words/list';
import type { KnownRow } from '../../../words/strength';
import { RowTable } from './RowTable';
import { t } from './messages';
import './rows.css';

interface Props {
  rows: readonly KnownRow[];
  languages: ListLanguages;
}

/** "14 of 20 known" over a bar. Pressing it shows which. */
export function KnownWords({ rows, languages }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const those = (wanted: KnownRow['knowledge']) =>
    rows.filter(({ knowledge }) => knowledge === wanted).map(({ row }) => row);
  const known = those('known').length;
  const label = t.known({ known, all: rows.length });
  const isComplete = known > 0 && known === rows.length;
  return (
    <div class="known-words">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name={isComplete ? 'trophy' : 'book'} />
        <b>{label}</b>
        <Icon name="next" />
      </button>
      <ProgressBar
        value={known}
        max={rows.length}
        label={label}
        tone={isComplete ? 'success' : 'accent'}
      />
      {isOpen && (
        <Modal title={label} onClose={() => setOpen(false)}>
          <p class="muted" tabIndex={0}>
            {t.rule}
          </p>
          {(['learning', 'new', 'known'] as const).map((knowledge) => (
            <RowTable
              title={t.knowledge[knowledge]}
              rows={those(knowledge)}
              languages={languages}
            />
          ))}
        </Modal>
      )}
    </div>
  );
}
