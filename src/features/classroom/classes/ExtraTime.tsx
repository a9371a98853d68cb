import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Modal, Select } from '../../../ui';
import { EXTRA_TIMES, type Pupil } from '../shelves/classes';
import type { ClassProps } from './class-props';
import { t } from './messages';

/** The class's page may be on the projector, so it looks the same whether or not anyone has extra time. */
export function ExtraTime({ of, save }: ClassProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const options = [1, ...EXTRA_TIMES].map((factor) => ({
    value: String(factor),
    label: factor === 1 ? t.usualTime : t.moreTime({ percent: (factor - 1) * 100 }),
  }));

  function give(id: string, value: string): void {
    const extraTime = EXTRA_TIMES.find((factor) => String(factor) === value);
    const given = ({ extraTime: _, ...pupil }: Pupil): Pupil =>
      extraTime ? { ...pupil, extraTime } : pupil;
    void save(({ roster }) => ({
      roster: roster.map((one) => (one.id === id ? given(one) : one)),
    }));
  }

  return (
    <details>
      <summary>{t.extraTime}</summary>
      <div class="stack">
        <p>{t.extraTimeIntro}</p>
        <Button icon="clock" onClick={() => setOpen(true)}>
          {t.showExtraTime}
        </Button>
      </div>
      {isOpen && (
        <Modal title={t.extraTime} onClose={() => setOpen(false)}>
          {of.roster.map(({ id, name, extraTime = 1 }) => (
            <Select
              key={id}
              label={name}
              value={String(extraTime)}
              options={options}
              onValue={(value) => give(id, value)}
            />
          ))}
        </Modal>
      )}
    </details>
  );
}
