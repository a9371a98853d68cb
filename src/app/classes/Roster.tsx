import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH } from '../../room/model/names';
import { erasePupil, type Pupil, type SchoolClass } from '../../storage/classes';
import { newListId } from '../../storage/lists';
import { Button, Card, TextField, toast } from '../../ui';
import { distinctName, MAX_PUPILS, namesIn } from '../../words/roster';
import { strings as homeworkStrings } from '../homework/strings';
import { Confirm } from '../play/Confirm';
import { strings } from './strings';

export interface ClassProps {
  of: SchoolClass;
  /** Stores a change. Without one, the class is only read again. */
  save(change?: Partial<SchoolClass>): Promise<void>;
}

const namesOf = (roster: Pupil[]): string[] => roster.map(({ name }) => name);

export function withPupils(roster: Pupil[], pasted: string): Pupil[] {
  // One too many is enough to refuse them all.
  const names = namesIn(pasted)
    .flatMap((name) => cleanName(name) ?? [])
    .slice(0, MAX_PUPILS + 1);
  return names.reduce(
    (all, name) => [
      ...all,
      { id: newListId(), name: distinctName(name, namesOf(all), MAX_NAME_LENGTH) },
    ],
    roster,
  );
}

interface NamesFieldProps {
  value: string;
  onValue(text: string): void;
  /** With those that are there already. */
  count: number;
}

export function NamesField({ value, onValue, count }: NamesFieldProps): VNode {
  const t = strings();
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t.names}
      </label>
      <textarea
        id={id}
        class="input class-paste"
        rows={5}
        spellcheck={false}
        value={value}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
      <p class={count > MAX_PUPILS ? 'field-error' : 'small'} role="status">
        {count > MAX_PUPILS ? t.tooMany(MAX_PUPILS) : t.pupilCount(count)}
      </p>
    </div>
  );
}

/** Saves when it is left, unless it is empty. */
export function NameField(props: {
  label: string;
  hideLabel?: boolean;
  name: string;
  onName(name: string): void;
}): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(): void {
    const name = typed && cleanName(typed);
    if (name && name !== props.name) props.onName(name);
    setTyped(null);
  }
  return (
    <TextField
      label={props.label}
      hideLabel={props.hideLabel}
      maxLength={MAX_NAME_LENGTH}
      value={typed ?? props.name}
      onValue={setTyped}
      onEnter={commit}
      onBlur={commit}
    />
  );
}

export function Roster({ of, save }: ClassProps): VNode {
  const t = strings();
  const [pasted, setPasted] = useState('');
  const [doomed, setDoomed] = useState<Pupil | null>(null);
  const grown = withPupils(of.roster, pasted);

  function rename(pupil: Pupil, wanted: string): void {
    const others = namesOf(of.roster.filter((other) => other !== pupil));
    const name = distinctName(wanted, others, MAX_NAME_LENGTH);
    void save({ roster: of.roster.map((other) => (other === pupil ? { ...pupil, name } : other)) });
  }
  async function erase({ id }: Pupil): Promise<void> {
    if (!(await erasePupil(id))) toast(homeworkStrings().notSaved, 'error');
    await save();
  }
  function add(): void {
    setPasted('');
    void save({ roster: grown });
  }

  return (
    <Card title={t.pupils}>
      <ul class="class-rows class-roster">
        {of.roster.map((pupil, at) => (
          <li key={pupil.id}>
            <NameField
              hideLabel
              label={t.nameOf(at + 1)}
              name={pupil.name}
              onName={(name) => rename(pupil, name)}
            />
            <Button
              variant="ghost"
              icon="trash"
              label={`${t.erase}: ${pupil.name}`}
              onClick={() => setDoomed(pupil)}
            />
          </li>
        ))}
      </ul>
      <NamesField value={pasted} onValue={setPasted} count={grown.length} />
      <Button icon="plus" disabled={grown === of.roster || grown.length > MAX_PUPILS} onClick={add}>
        {t.addPupils}
      </Button>
      {doomed && (
        <Confirm
          question={t.eraseQuestion(doomed.name)}
          warning={t.erasePupilWarning}
          action={t.erase}
          onConfirm={() => erase(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Card>
  );
}
