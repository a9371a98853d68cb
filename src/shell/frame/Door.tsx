import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Ending } from '../../room/api';
import { MAX_PASSWORD_LENGTH } from '../../room/model/limits';
import { Button, formatNumber, TextField } from '../../ui';
import { HomeLink, Notice } from '../page/Notice';
import { UpdateButton } from '../pwa/UpdateOffer';
import type { Visit } from '../visit/visit';
import type { JoinChoices } from '../session/enter';
import { Remedies } from '../match/Interruption';
import { askFeatures, Slot } from '../feature';
import { t as common } from '../page/messages';
import { t as failures } from '../failures/messages';
import { t } from './messages';

export interface DoorProps {
  /** Null where it must not be shown. */
  code: string | null;
  /** Null while the first attempt is under way. */
  failure: Ending | null;
  /** Attempts go on by themselves. */
  trying: boolean;
  /** Set while this device looks for a room that it was in. */
  returning: Visit | null;
  retry(choices?: JoinChoices): void;
}

const ASKS_PASSWORD: Ending[] = ['password-needed', 'wrong-password', 'throttled'];
const LACKS_SERVER: Ending[] = ['offline', 'broker-down', 'bad-config'];

/** What someone sees who is not in the room: not yet, or no longer. */
export function Door(props: DoorProps): VNode {
  const { code, returning } = props;
  // Formatting the first number is slow, so do it during this wait and not in the lobby.
  useEffect(() => void formatNumber(0), []);
  // The host may be gone, but the room is not: its members can still find each other.
  const waiting =
    returning && props.failure && askFeatures((part) => part.interruption?.(returning.state.value));
  const isHostMissing =
    !!waiting || (!!returning && (props.failure === 'no-room' || props.failure === 'unreachable'));
  const failure = isHostMissing ? null : props.failure;
  const trying = props.trying && failure !== 'no-webrtc';
  const lacksOnlyWay = !!failure && LACKS_SERVER.includes(failure) && !globalThis.RTCPeerConnection;
  const [title, advice] = failure
    ? [failures[failure].title, lacksOnlyWay ? t.door.needsServer : failures[failure].advice]
    : isHostMissing
      ? [waiting?.title ?? t.door.looking, waiting?.text ?? t.door.lookingAdvice]
      : [t.door.joining];
  return (
    <main data-failure={failure ?? undefined}>
      <Notice mood={trying ? 'waiting' : 'sad'} title={title} text={advice}>
        {code && <p class="door-code clear-type">{code}</p>}
        {failure && trying && <p class="small">{t.door.stillTrying}</p>}
        {failure && ASKS_PASSWORD.includes(failure) && <PasswordForm retry={props.retry} />}
        {returning && <Remedies session={returning.session} state={returning.state.value} />}
        <div class="row">
          <Remedy {...props} failure={failure} />
          {failure && !returning && !lacksOnlyWay && LACKS_SERVER.includes(failure) && (
            <Slot name="otherWaysIn" />
          )}
          <HomeLink />
        </div>
      </Notice>
    </main>
  );
}

function Remedy({ failure, trying, retry }: DoorProps): VNode | null {
  const button = (label: string, onClick: () => void): VNode => (
    <Button variant="primary" onClick={onClick}>
      {label}
    </Button>
  );
  if (failure === 'stranger') return button(t.door.fresh, () => retry({ fresh: true }));
  if (failure === 'other-tab') return button(t.door.takeOver, () => retry());
  if (failure === 'update-guest') return <UpdateButton />;
  if (!failure || failure === 'dismissed' || trying || ASKS_PASSWORD.includes(failure)) return null;
  return button(common.tryAgain, () => retry());
}

function PasswordForm({ retry }: Pick<DoorProps, 'retry'>): VNode {
  const [password, setPassword] = useState('');
  return (
    <div class="field-row door-password">
      <TextField
        type="password"
        label={t.door.password}
        maxLength={MAX_PASSWORD_LENGTH}
        value={password}
        onValue={setPassword}
        onEnter={(typed) => typed && retry({ password: typed })}
      />
      <Button variant="primary" disabled={!password} onClick={() => retry({ password })}>
        {t.door.enter}
      </Button>
    </div>
  );
}
