import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { erasePupil, renamePupils, type Pupil } from '../shelves/classes';
import { orFalse } from '../../../storage/database/fault';
import { Button, Card, toast, labelled } from '../../../ui';
import { MAX_WHOLE_NAME_LENGTH } from '../../../words/roster/name';
import { Confirm } from '../../../shell/page/Confirm';
import { NameField } from '../../../shell/profile/NameField';
import { renamed, shortRoster } from '../pupils/pupils';
import type { ClassProps } from './class-props';
import { ExtraTime } from './ExtraTime';
import { useRosterInput } from './RosterInput';
import { t } from './messages';
import { t as listText } from '../../lists/sharing/messages';

export function Roster({ of, save }: ClassProps): VNode {
  const input = useRosterInput(of.roster);
  const [doomed, setDoomed] = useState<Pupil | null>(null);
  const short = new Map(shortRoster(of.roster).map(({ id, name }) => [id, name]));

  async function show(work: Promise<boolean>): Promise<void> {
    if (!(await orFalse(work))) toast(listText.notSaved, 'error');
    await save();
  }
  function callBy(id: string, shortName?: string): void {
    const called = ({ shortName: _, ...pupil }: Pupil): Pupil =>
      shortName ? { ...pupil, shortName } : pupil;
    void save(({ roster }) => ({
      roster: roster.map((one) => (one.id === id ? called(one) : one)),
    }));
  }
  function add(added: Pupil[]): void {
    input.clear();
    const isAdded = ({ id }: Pupil): boolean => added.some((pupil) => pupil.id === id);
    void save(({ roster }) => ({ roster: [...roster.filter((old) => !isAdded(old)), ...added] }));
  }

  return (
    <Card title={t.pupils}>
      {of.roster.length > 0 && (
        <ul class="class-roster">
          <li class="field-label" aria-hidden="true">
            <span>{t.youSee}</span>
            <span>{t.pupilsSee}</span>
          </li>
          {of.roster.map((pupil, at) => (
            <li key={pupil.id}>
              <NameField
                hideLabel
                label={t.nameOf({ place: at + 1 })}
                maxLength={MAX_WHOLE_NAME_LENGTH}
                name={pupil.name}
                onName={(name) => show(renamePupils(of.id, [renamed(pupil, name, of.roster)]))}
              />
              <NameField
                hideLabel
                label={t.shortNameOf({ place: at + 1 })}
                name={short.get(pupil.id) ?? ''}
                onName={(name) => callBy(pupil.id, name)}
                onEmpty={() => callBy(pupil.id)}
              />
              <Button
                variant="ghost"
                icon="trash"
                label={labelled(t.erase, pupil.name)}
                onClick={() => setDoomed(pupil)}
              />
            </li>
          ))}
        </ul>
      )}
      {input.view}
      <Button icon="plus" disabled={!input.pupils?.length} onClick={() => add(input.pupils!)}>
        {t.addPupils}
      </Button>
      {of.roster.length > 0 && <ExtraTime of={of} save={save} />}
      {doomed && (
        <Confirm
          question={t.eraseQuestion({ name: doomed.name })}
          warning={t.erasePupilWarning}
          action={t.erase}
          onConfirm={() => show(erasePupil(doomed.id))}
          onClose={() => setDoomed(null)}
        />
      )}
    </Card>
  );
}
