import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberView } from '../../../room';
import { isEnrolled, isShared, onRoster, pupilsAt } from '../room/pupils';
import { loadLists } from '../../../storage/lists';
import { commaList, Badge, Button, Icon, Modal, Select, labelled } from '../../../ui';
import { HandOutButton } from '../homework/HandOutButton';
import { ShareButtons } from '../../lists/sharing/ShareButtons';
import { modeIfLoaded } from '../../../shell/modes/modes';
import { Confirm } from '../../../shell/page/Confirm';
import type { RoomProps } from '../../../shell/visit/context';
import { navigate } from '../../../shell/address/route';
import { copyAfterLesson } from './save-class';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { ListSelect } from './ListSelect';
import { t } from './messages';
import { t as reportsText } from '../reports/messages';
import './classes.css';

const GUEST = 'guest';
const NOBODY = '';

type Option = { value: string; label: string };

/** The teacher's button in a class's room, and all that is behind it. */
export function TeacherPanel({ context }: RoomProps): VNode {
  const { id, name, roster } = context.room.class!;
  const [open, setOpen] = useState<'panel' | 'close' | null>(null);
  const people = context.members.filter(({ bot, kind }) => !bot && kind !== 'screen');
  const waiting = people.filter((member) => !isEnrolled(member) && member.presence !== 'away');
  const here = new Set(people.filter(({ presence }) => presence !== 'away').flatMap(pupilsAt));
  const missing = roster.filter((pupil) => !here.has(pupil.id));
  const { match } = context;
  const mustSeeResults = !!match && !!modeIfLoaded(match.mode)?.ui.needsLastScreen?.(match.view);

  function closeRoom(): void {
    // A closing room refuses all open requests, this one included, so no refusal is shown.
    void context.session.command({ type: 'close' });
    const stop = context.session.subscribe(({ status }) => {
      if (status.is !== 'out') return;
      stop();
      if (status.reason !== 'dismissed') return;
      navigate(`#/classes/${id}`);
      void copyAfterLesson(context.session, id);
    });
  }

  return (
    <>
      <Button icon="people" onClick={() => setOpen('panel')}>
        {labelled(t.panel, t.here({ count: roster.length - missing.length, of: roster.length }))}
        {waiting.length > 0 && <Badge tone="warning">{t.waiting({ count: waiting.length })}</Badge>}
      </Button>
      {open === 'panel' && (
        <Modal title={name} onClose={() => setOpen(null)}>
          <Words context={context} />
          {people.length > 0 && <h3>{t.whoIs}</h3>}
          <ul class="class-rows">
            {[...new Set([...waiting, ...people])].map((member) => (
              <PupilChoice key={member.id} context={context} member={member} />
            ))}
          </ul>
          {missing.length > 0 && (
            <p class="muted">{t.missing({ names: commaList(missing.map((one) => one.name)) })}</p>
          )}
          <div class="button-row">
            <a class="btn" href={`#/classes/${id}/report`}>
              <Icon name="chart" />
              {reportsText.report}
            </a>
            {(!mustSeeResults || match.ending) && (
              <Button variant="danger" icon="leave" onClick={() => setOpen('close')}>
                {t.close}
              </Button>
            )}
          </div>
        </Modal>
      )}
      {open === 'close' && (
        <Confirm
          question={t.closeQuestion}
          warning={mustSeeResults ? t.closeUnsavedWarning : t.closeWarning}
          action={t.close}
          onConfirm={closeRoom}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}

function Words({ context }: RoomProps): VNode | null {
  const [lists] = useLoaded(loadLists);
  const [chosenId, setChosenId] = useState<string>();
  if (!lists?.length) return null;
  // The room tells only the name, which two lists may share.
  const named = lists.filter(({ name }) => name === context.room.attachedLabel);
  const chosen = named.find(({ id }) => id === chosenId) ?? named[0];
  return (
    <>
      {!context.match && (
        <ListSelect
          lists={lists}
          chosen={chosen}
          onChoose={(list) => {
            setChosenId(list?.id);
            void context.ask({
              type: 'attach',
              attachment: list ? { label: list.name, data: list } : null,
            });
          }}
        />
      )}
      {chosen && (
        <div class="button-row">
          <HandOutButton list={chosen} />
          <ShareButtons list={chosen} />
        </div>
      )}
    </>
  );
}

/** Who is at one device: a choice for each name, and one more on request. */
function PupilChoice({ context, member }: RoomProps & { member: MemberView }): VNode {
  const of = context.room.class!;
  const [isAdding, setAdding] = useState(false);
  const isWaiting = !isEnrolled(member);
  const pupils = onRoster(of, pupilsAt(member));

  /** Puts a name in that place, or with none takes the one there off the device. */
  function assign(place: number, id: string): void {
    const ids = pupilsAt(member).toSpliced(place, 1, id);
    const [pupil = null, ...sharers] = ids.filter((one) => one !== GUEST && one !== NOBODY);
    setAdding(false);
    void context.ask({ type: 'assign', seat: member.id, pupil, sharers });
  }
  const choice = (place: number, label: string, value: string, others: Option[]): VNode => (
    <Select
      key={place}
      label={label}
      value={value}
      options={[...of.roster.map(({ id, name }) => ({ value: id, label: name })), ...others]}
      onValue={(id) => assign(place, id)}
    />
  );
  const nobody = { value: NOBODY, label: t.nobody };
  return (
    <li>
      <div class="class-device">
        {isShared(member)
          ? pupils.map(({ id, name }, place) => choice(place, name, id, [nobody]))
          : choice(0, member.name, member.pupil ?? (isWaiting ? NOBODY : GUEST), [
              { value: GUEST, label: t.guest },
              ...(isWaiting ? [{ value: NOBODY, label: t.unpicked }] : []),
            ])}
        {isAdding && choice(pupils.length, t.sharesWith({ name: member.name }), NOBODY, [nobody])}
      </div>
      {isWaiting && (
        <Button size="sm" label={labelled(t.admit, member.name)} onClick={() => assign(0, GUEST)}>
          {t.admit}
        </Button>
      )}
      {pupils.length > 0 && (
        <Button
          variant="ghost"
          icon="plus"
          label={labelled(t.addSharer, member.name)}
          aria-expanded={isAdding}
          onClick={() => setAdding(!isAdding)}
        />
      )}
    </li>
  );
}
