import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MemberView, RoomClass, Session } from '../../room';
import { isEnrolled } from '../../room/model/class';
import { cleanName, MAX_NAME_LENGTH } from '../../room/model/names';
import { orFalse } from '../../storage/fault';
import { loadLists } from '../../storage/lists';
import { readCards } from '../../storage/word-progress';
import { Button, Modal, TextField, toast } from '../../ui';
import { pack } from '../homework/packing';
import { progressOn } from '../homework/lists';
import { strings as homeworkStrings } from '../homework/strings';
import { leaveRoom, type SeatProps } from '../play/seat';
import { common } from '../strings';
import { enrolments } from './enrolments';
import { strings } from './strings';
import './classes.css';

/** The latest of the teacher's lists that this device has kept. */
const LISTS_HANDED_IN = 20;

async function handIn(session: Session, { lists }: RoomClass): Promise<void> {
  const [all, cards] = await Promise.all([loadLists(), readCards()]);
  const given = all.filter(({ id }) => lists.includes(id)).slice(0, LISTS_HANDED_IN);
  const refusals = await Promise.all(
    given.map((list) =>
      session.command({
        type: 'hand-in',
        topic: list.id,
        data: pack(progressOn(list, cards, ''))!,
      }),
    ),
  );
  if (refusals.includes(null)) toast(homeworkStrings().handedIn);
}

/** A phone's part in a class: it says which pupil it is, remembers that, and hands in homework. */
export function Enrolment({ seat }: SeatProps): VNode | null {
  const of = seat.room.class!;
  const mine = seat.members.find(({ id }) => id === seat.me);
  const pupil = mine?.pupil ?? null;
  const remembered = of.roster.find(({ id }) => id === enrolments.value[of.id]?.pupil);
  const isWaiting = !!mine && !isEnrolled(mine);
  const isTaken = seat.members.some((other) => other.pupil === remembered?.id);
  const former = useRef(pupil);

  useEffect(() => {
    const { [of.id]: _, ...others } = enrolments.value;
    if (pupil !== null) {
      enrolments.value = { ...others, [of.id]: { pupil, name: mine!.name } };
      void orFalse(handIn(seat.session, of));
    } else if (former.current !== null && mine) enrolments.value = others;
    former.current = pupil;
  }, [pupil]);

  useEffect(() => {
    // The effect above may just have forgotten a name that the teacher took away.
    if (isWaiting && remembered && !isTaken && enrolments.value[of.id])
      void seat.session.command({ type: 'pick-name', pupil: remembered.id });
  }, [isWaiting, isTaken]);

  if (!isWaiting || (remembered && !isTaken)) return null;
  const t = strings();
  return (
    <Modal title={`${of.name}: ${t.whoAreYou}`}>
      {remembered ? (
        <p>{t.taken(remembered.name, mine.name)}</p>
      ) : (
        <Names seat={seat} mine={mine} />
      )}
      <Button variant="ghost" icon="leave" onClick={() => leaveRoom(seat)}>
        {common().leave}
      </Button>
    </Modal>
  );
}

function Names({ seat, mine }: SeatProps & { mine: MemberView }): VNode {
  const t = strings();
  const [chosen, setChosen] = useState<RoomClass['roster'][number] | 'guest' | null>(null);
  const taken = new Set(seat.members.map(({ pupil }) => pupil));
  if (chosen === null) {
    return (
      <>
        <p>{t.pickHint}</p>
        <div class="class-names">
          {seat.room.class!.roster.map((pupil) => (
            <Button
              key={pupil.id}
              variant={taken.has(pupil.id) ? 'ghost' : 'secondary'}
              onClick={() => setChosen(pupil)}
            >
              <bdi>{pupil.name}</bdi>
              {taken.has(pupil.id) && <small>{t.inUse}</small>}
            </Button>
          ))}
        </div>
        <Button key="guest" variant="ghost" onClick={() => setChosen('guest')}>
          {t.notListed}
        </Button>
      </>
    );
  }
  return (
    <div class="stack">
      {chosen === 'guest' && <Guest seat={seat} mine={mine} />}
      {chosen !== 'guest' && taken.has(chosen.id) && <p>{t.taken(chosen.name, mine.name)}</p>}
      {chosen !== 'guest' && !taken.has(chosen.id) && (
        <Button
          variant="primary"
          size="lg"
          icon="check"
          onClick={() => seat.ask({ type: 'pick-name', pupil: chosen.id })}
        >
          {t.confirmName(chosen.name)}
        </Button>
      )}
      <Button icon="back" onClick={() => setChosen(null)}>
        {common().back}
      </Button>
    </div>
  );
}

function Guest({ seat, mine }: SeatProps & { mine: MemberView }): VNode {
  const t = strings();
  const [typed, setTyped] = useState('');
  const name = cleanName(typed);
  const ask = (): void => void (name && seat.ask({ type: 'rename', seat: mine.id, name }));
  return (
    <>
      <div class="field-row">
        <TextField
          label={homeworkStrings().yourName}
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onValue={setTyped}
          onEnter={ask}
        />
        <Button variant="action" disabled={!name} onClick={ask}>
          {t.askToJoin}
        </Button>
      </div>
      <p role="status">{t.waitingAs(mine.name)}</p>
    </>
  );
}
