import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_PASSWORD_LENGTH } from '../../room/model/limits';
import { Button, defineStrings, formatNumber, TextField } from '../../ui';
import { HomeLink, Notice } from '../page/Notice';
import { UpdateButton } from '../pwa/UpdateOffer';
import { common } from '../page/strings';
import type { Visit } from '../visit/visit';
import type { JoinChoices } from '../session/enter';
import { failures, type Failure } from '../joining/failures';
import { Remedies } from '../match/Interruption';
import { askFeatures, Slot } from '../feature';

const strings = defineStrings({
  en: {
    joining: 'Joining the room…',
    looking: 'Looking for your room…',
    lookingAdvice: 'Its host does not answer. Your seat is kept.',
    stillTrying: 'Still trying…',
    needsServer: 'This browser can join only through the site’s server. Check your connection.',
    password: 'Password',
    enter: 'Join',
    takeOver: 'Take over here',
    fresh: 'Join as a new player',
  },
  de: {
    joining: 'Raum wird betreten…',
    looking: 'Dein Raum wird gesucht…',
    lookingAdvice: 'Sein Host antwortet nicht. Dein Platz bleibt.',
    stillTrying: 'Wir versuchen es weiter…',
    needsServer: 'Dieser Browser kommt nur über den Server der Seite herein. Prüfe dein Netz.',
    password: 'Passwort',
    enter: 'Beitreten',
    takeOver: 'Hierher holen',
    fresh: 'Als neuer Spieler beitreten',
  },
});

export interface DoorProps {
  /** Null where it must not be shown. */
  code: string | null;
  /** Null while the first attempt is under way. */
  failure: Failure | null;
  /** Attempts go on by themselves. */
  trying: boolean;
  /** Set while this device looks for a room that it was in. */
  returning: Visit | null;
  retry(choices?: JoinChoices): void;
}

const ASKS_PASSWORD: Failure[] = ['password-needed', 'wrong-password', 'throttled'];
const LACKS_SERVER: Failure[] = ['offline', 'broker-down', 'bad-config'];

/** What someone sees who is not in the room: not yet, or no longer. */
export function Door(props: DoorProps): VNode {
  const { code, returning } = props;
  // A page's first number loads the language's data. Here is time for that, and in the lobby none.
  useEffect(() => void formatNumber(0), []);
  // The host may be gone, but the room is not: its members can still find each other.
  const waiting =
    returning && props.failure && askFeatures((part) => part.interruption?.(returning.state.value));
  const isHostMissing =
    !!waiting || (!!returning && (props.failure === 'no-room' || props.failure === 'unreachable'));
  const failure = isHostMissing ? null : props.failure;
  const trying = props.trying && failure !== 'no-webrtc';
  const t = strings();
  const lacksOnlyWay = !!failure && LACKS_SERVER.includes(failure) && !globalThis.RTCPeerConnection;
  const [title, advice] = failure
    ? [failures()[failure][0], lacksOnlyWay ? t.needsServer : failures()[failure][1]]
    : isHostMissing
      ? [waiting?.title ?? t.looking, waiting?.text ?? t.lookingAdvice]
      : [t.joining];
  return (
    <main data-failure={failure ?? undefined}>
      <Notice mood={trying ? 'waiting' : 'sad'} title={title} text={advice}>
        {code && <p class="door-code clear-type">{code}</p>}
        {failure && trying && <p class="small">{t.stillTrying}</p>}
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
  const t = strings();
  const button = (label: string, onClick: () => void): VNode => (
    <Button variant="primary" onClick={onClick}>
      {label}
    </Button>
  );
  if (failure === 'stranger') return button(t.fresh, () => retry({ fresh: true }));
  if (failure === 'other-tab') return button(t.takeOver, () => retry());
  if (failure === 'update-guest') return <UpdateButton />;
  if (!failure || failure === 'dismissed' || trying || ASKS_PASSWORD.includes(failure)) return null;
  return button(common().tryAgain, () => retry());
}

function PasswordForm({ retry }: Pick<DoorProps, 'retry'>): VNode {
  const t = strings();
  const [password, setPassword] = useState('');
  return (
    <div class="field-row door-password">
      <TextField
        type="password"
        label={t.password}
        maxLength={MAX_PASSWORD_LENGTH}
        value={password}
        onValue={setPassword}
        onEnter={(typed) => typed && retry({ password: typed })}
      />
      <Button variant="primary" disabled={!password} onClick={() => retry({ password })}>
        {t.enter}
      </Button>
    </div>
  );
}
