import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { Button, download, Modal } from '../../../ui';
import type { Props } from './look';
import { strings } from './strings';

/** The owner's button. Everyone's answers are fetched only when it is pressed. */
export function Export({ view, player, send }: Props): VNode {
  const t = strings();
  const [open, setOpen] = useState(false);
  const fullName = (seat: SeatId): string => {
    const { name, tag, bot } = player(seat);
    return `${name}#${tag}${bot ? ' (Bot)' : ''}`;
  };
  const saveButton = (
    label: string,
    file: string,
    by: 'reportByPlayer' | 'reportByWord',
  ): VNode => (
    <Button
      variant="action"
      icon="download"
      disabled={!view.results!.report}
      onClick={async () => {
        const [{ toCsv }, reports] = await Promise.all([
          import('../../../words/csv'),
          import('./report'),
        ]);
        download(file, toCsv(reports[by](view, fullName)), 'text/csv');
      }}
    >
      {label}
    </Button>
  );
  function request(): void {
    setOpen(true);
    void send({ type: 'report' });
  }
  return (
    <>
      <Button size="sm" icon="download" onClick={request}>
        {t.export}
      </Button>
      {open && (
        <Modal title={t.exportTitle} onClose={() => setOpen(false)}>
          <p>{t.exportHint}</p>
          {saveButton(t.byPlayer, 'results-by-player.csv', 'reportByPlayer')}
          {saveButton(t.byWord, 'results-by-word.csv', 'reportByWord')}
        </Modal>
      )}
    </>
  );
}
