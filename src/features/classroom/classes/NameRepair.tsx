import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { erasePupil, pupilsWithRecords, renamePupils, type Pupil } from '../shelves/classes';
import { orFalse } from '../../../storage/database/fault';
import { Button, Card, toast } from '../../../ui';
import type { RosterChoices } from '../../../words/roster/read';
import { isNamed, readStored, withNames } from '../pupils/pupils';
import type { ClassProps } from './class-props';
import { ColumnChoices, RosterPreview } from './RosterPreview';
import { t } from './messages';
import { t as listText } from '../../lists/sharing/messages';

/** The preview for a class whose names were stored as they were pasted. Pupils keep their ids. */
export function NameRepair({ of, save }: ClassProps): VNode {
  const [choices, setChoices] = useState<RosterChoices>({});
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [isSaving, setSaving] = useState(false);
  const [unread, others] = [
    of.roster.filter((pupil) => !isNamed(pupil)),
    of.roster.filter(isNamed),
  ];
  const reading = readStored(unread, choices);
  const idAt = (line: number): string => unread[line - 1]!.id;
  const repaired = withNames(
    reading.entries.flatMap(({ line, name, isPupil }) =>
      name && (ticks[idAt(line)] ?? isPupil) ? { pupil: unread[line - 1]!, name } : [],
    ),
    others,
  );
  const repairedAs = (id: string): Pupil | undefined => repaired.find((pupil) => pupil.id === id);

  async function store(): Promise<boolean> {
    const leftOut = unread.filter(({ id }) => !repairedAs(id));
    const marked = await pupilsWithRecords(of.id);
    const standIns = leftOut
      .filter(({ id }) => marked.has(id))
      .map((pupil) => ({
        pupil,
        name: { first: t.standIn({ place: of.roster.indexOf(pupil) + 1 }), last: '' },
      }));
    for (const { id } of leftOut) if (!marked.has(id) && !(await erasePupil(id))) return false;
    return renamePupils(of.id, [...repaired, ...withNames(standIns, [...others, ...repaired])]);
  }
  async function repair(): Promise<void> {
    setSaving(true);
    if (!(await orFalse(store()))) toast(listText.notSaved, 'error');
    await save();
    setSaving(false);
  }

  return (
    <Card title={t.checkNames}>
      <p>{t.whyCheck}</p>
      <div class="roster-choices">
        <ColumnChoices
          reading={reading}
          choose={(change) => setChoices({ ...choices, ...change })}
        />
      </div>
      <RosterPreview
        rows={reading.entries.map((entry) => ({ entry, pupil: repairedAs(idAt(entry.line)) }))}
        others={others}
        onTick={({ line }, isPupil) => setTicks({ ...ticks, [idAt(line)]: isPupil })}
      />
      {repaired.length < unread.length && <p class="small">{t.leftOutGo}</p>}
      <Button variant="action" icon="check" disabled={isSaving} onClick={repair}>
        {t.keepNames}
      </Button>
    </Card>
  );
}
