import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MemberView, Session } from '../../../room';
import type { RoomClass } from '../room/class';
import { isEnrolled, isShared } from '../room/pupils';
import { cleanName, MAX_NAME_LENGTH } from '../../../room/model/names';
import { orFalse } from '../../../storage/database/fault';
import { loadLists } from '../../../storage/lists';
import { Button, Modal, TextField, toast, Toggle, labelled } from '../../../ui';
import { pack } from '../../lists/sharing/packing';
import { readProgress } from '../homework/progress';
import { leaveRoom, type RoomProps } from '../../../shell/visit/context';
import { enrolments, mayClaim } from '../pupils/enrolments';
import { NameGrid, SharedNames, takenNames } from './SharedNames';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';
import { t as homeworkText } from '../homework/messages';
import './classes.css';

/** The latest of the teacher's lists that this device has kept. */
const LISTS_HANDED_IN = 20;

type Pupil = RoomClass['roster'][number];

async function handIn(session: Session, { lists }: RoomClass, mistakenFor?: string): Promise<void> {
  const given = (await loadLists()).filter(({ id }) => lists.includes(id));
  const refusals = await Promise.all(
    (await readProgress(given.slice(0, LISTS_HANDED_IN))).map((progress) =>
      session.command({
        type: 'hand-in',
        topic: progress.list,
        data: pack({ ...progress, mistakenFor })!,
      }),
    ),
  );
  if (refusals.includes(null)) toast(homeworkText.handedIn);
}

/** What the phone's holder has said of it, under that name. */
interface Claim {
  pupil: string;
  isOwn: boolean;
}

/** A phone's part in a class: it says which pupil it is, remembers its owner, and hands in their homework. */
export function Enrolment({ context }: RoomProps): VNode | null {
  const of = context.room.class!;
  const mine = context.members.find(({ id }) => id === context.me);
  const isSharing = !!mine && isShared(mine);
  // A shared device is nobody's, so it remembers no name and hands nothing in.
  const pupil = isSharing ? null : (mine?.pupil ?? null);
  const owner = enrolments.value[of.id];
  const remembered = of.roster.find(({ id }) => id === owner?.pupil && !owner.isInDoubt);
  const isWaiting = !!mine && !isEnrolled(mine);
  const isTaken = !!remembered && takenNames(context).has(remembered.id);
  const [claim, setClaim] = useState<Claim | null>(null);
  const said = claim?.pupil === pupil ? claim : null;
  const isOwn = pupil !== null && (pupil === owner?.pupil || !!said?.isOwn);
  const former = useRef(pupil);

  useEffect(() => {
    const remember = (entry: NonNullable<typeof owner>): void =>
      void (enrolments.value = { ...enrolments.value, [of.id]: entry });
    if (isOwn) {
      remember({ pupil, name: mine!.name });
      void orFalse(handIn(context.session, of, owner?.pupil === pupil ? undefined : owner?.pupil));
    } else if (owner && mine && (isSharing || (pupil ?? former.current) !== null))
      remember({ ...owner, isInDoubt: !said });
    former.current = pupil;
  }, [pupil, isOwn, !isOwn && !!said, isSharing]);

  useEffect(() => {
    // The effect above may just have learnt that the teacher took the name away.
    if (isWaiting && remembered && !isTaken && !enrolments.value[of.id]?.isInDoubt)
      void context.session.command({ type: 'pick-name', pupil: remembered.id });
  }, [isWaiting, isTaken]);

  if (pupil !== null && !isOwn && !said && !context.match)
    return <WhosePhone name={mine!.name} onAnswer={(isOwn) => setClaim({ pupil, isOwn })} />;
  if (!isWaiting || (remembered && !isTaken)) return null;
  return (
    <Modal title={labelled(of.name, t.whoAreYou)}>
      {remembered ? (
        <p>{t.taken({ name: remembered.name, shownAs: mine.name })}</p>
      ) : (
        <Names context={context} mine={mine} onClaim={setClaim} />
      )}
      <Button variant="ghost" icon="leave" onClick={() => leaveRoom(context)}>
        {common.leave}
      </Button>
    </Modal>
  );
}

function WhosePhone({ name, onAnswer }: { name: string; onAnswer(isOwn: boolean): void }): VNode {
  return (
    <section class="class-question" aria-label={t.whosePhone({ name })}>
      <p role="status">
        <strong>{t.whosePhone({ name })}</strong> {t.onlyOwners}
      </p>
      <div class="button-row">
        <Button onClick={() => onAnswer(false)}>{t.borrowed}</Button>
        <Button onClick={() => onAnswer(true)}>{t.mine}</Button>
      </div>
    </section>
  );
}

interface NamesProps extends RoomProps {
  mine: MemberView;
  onClaim(claim: Claim): void;
}

function Names({ context, mine, onClaim }: NamesProps): VNode {
  const [chosen, setChosen] = useState<Pupil | 'guest' | null>(null);
  const [isBorrowed, setBorrowed] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const isFree = (pupil: Pupil): boolean => mayClaim(enrolments.value, context.room.class!, pupil);
  function pick(pupil: Pupil): void {
    if (isFree(pupil)) onClaim({ pupil: pupil.id, isOwn: !isBorrowed });
    void context.ask({ type: 'pick-name', pupil: pupil.id });
  }
  const taken = takenNames(context);
  if (chosen === null) {
    return (
      <>
        <p>{t.pickHint}</p>
        <NameGrid context={context} onPick={setChosen} />
        <Button key="guest" variant="ghost" onClick={() => setChosen('guest')}>
          {t.notListed}
        </Button>
      </>
    );
  }
  if (isSharing && chosen !== 'guest')
    return <SharedNames context={context} first={[chosen.id]} onClose={() => setSharing(false)} />;
  return (
    <div class="stack">
      {chosen === 'guest' && <Guest context={context} mine={mine} />}
      {chosen !== 'guest' && taken.has(chosen.id) && (
        <p>{t.taken({ name: chosen.name, shownAs: mine.name })}</p>
      )}
      {chosen !== 'guest' && !taken.has(chosen.id) && isFree(chosen) && (
        <Toggle label={t.borrowedPhone} checked={isBorrowed} onValue={setBorrowed} />
      )}
      {chosen !== 'guest' && !taken.has(chosen.id) && (
        <>
          <Button variant="primary" size="lg" icon="check" onClick={() => pick(chosen)}>
            {t.confirmName({ name: chosen.name })}
          </Button>
          <Button icon="people" onClick={() => setSharing(true)}>
            {t.share}
          </Button>
        </>
      )}
      <Button icon="back" onClick={() => setChosen(null)}>
        {common.back}
      </Button>
    </div>
  );
}

function Guest({ context, mine }: RoomProps & { mine: MemberView }): VNode {
  const [typed, setTyped] = useState('');
  const name = cleanName(typed);
  const ask = (): void => void (name && context.ask({ type: 'rename', seat: mine.id, name }));
  return (
    <>
      <div class="field-row">
        <TextField
          label={homeworkText.yourName}
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onValue={setTyped}
          onEnter={ask}
        />
        <Button variant="action" disabled={!name} onClick={ask}>
          {t.askToJoin}
        </Button>
      </div>
      <p role="status">{t.waitingAs({ name: mine.name })}</p>
    </>
  );
}
