// Picking the names of several pupils who share one device.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomContext, RoomProps } from '../../../shell/visit/context';
import { Button, formatList, Modal } from '../../../ui';
import type { RoomClass } from '../room/class';
import { onRoster, pupilsAt } from '../room/pupils';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';
import './classes.css';

/** The ids of the pupils who are at other devices. */
export const takenNames = ({ members, me }: RoomContext): Set<string> =>
  new Set(members.filter(({ id }) => id !== me).flatMap(pupilsAt));

const ownNames = ({ members, me }: RoomContext): string[] =>
  members.filter(({ id }) => id === me).flatMap(pupilsAt);

interface NameGridProps extends RoomProps {
  /** Where several can be picked: those that are. */
  ticked?: string[];
  onPick(pupil: RoomClass['roster'][number]): void;
}

export function NameGrid({ context, ticked, onPick }: NameGridProps): VNode {
  const taken = takenNames(context);
  return (
    <div class="class-names">
      {context.room.class!.roster.map((pupil) => {
        const isTicked = ticked?.includes(pupil.id);
        return (
          <Button
            key={pupil.id}
            variant={taken.has(pupil.id) ? 'ghost' : isTicked ? 'action' : 'secondary'}
            icon={isTicked ? 'check' : undefined}
            aria-pressed={isTicked}
            disabled={!!ticked && taken.has(pupil.id)}
            onClick={() => onPick(pupil)}
          >
            <bdi>{pupil.name}</bdi>
            {taken.has(pupil.id) && <small>{t.inUse}</small>}
          </Button>
        );
      })}
    </div>
  );
}

interface SharedNamesProps extends RoomProps {
  /** Ticked to begin with. */
  first?: string[];
  onClose(): void;
}

/** The names that the device has already stay ticked, since only the teacher takes one off. */
export function SharedNames({ context, first = [], onClose }: SharedNamesProps): VNode {
  const [added, setAdded] = useState(first);
  const [own, taken] = [ownNames(context), takenNames(context)];
  const ticked = [...new Set([...own, ...added])].filter((id) => !taken.has(id));
  const names = onRoster(context.room.class!, ticked).map(({ name }) => name);
  const toggle = ({ id }: { id: string }): void =>
    setAdded(added.includes(id) ? added.filter((other) => other !== id) : [...added, id]);
  async function confirm(): Promise<void> {
    const [pupil, ...sharers] = ticked;
    if (!(await context.ask({ type: 'pick-name', pupil: pupil!, sharers }))) onClose();
  }
  return (
    <>
      <p>{t.shareHint}</p>
      <NameGrid context={context} ticked={ticked} onPick={toggle} />
      <div class="class-confirm">
        <Button icon="back" label={common.back} onClick={onClose} />
        <Button variant="primary" disabled={names.length < 2} onClick={confirm}>
          {names.length < 2 ? t.whoElse : t.confirmNames({ names: formatList(names) })}
        </Button>
      </div>
    </>
  );
}

/** In the lobby, for a device that has a name already. */
export function ShareButton({ context }: RoomProps): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (ownNames(context).length === 0) return null;
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {t.share}
      </Button>
      {isOpen && (
        <Modal title={t.share} onClose={() => setOpen(false)}>
          <SharedNames context={context} onClose={() => setOpen(false)} />
        </Modal>
      )}
    </>
  );
}
