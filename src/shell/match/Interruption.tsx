// What players are told while their room mends itself, and what they can do if it cannot.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { JoinFailure, Session, SessionState } from '../../room';
import { lacksBroker } from '../../room/platform/link';
import { Button, defineStrings, type IconName, type Tone } from '../../ui';
import { PairButton } from '../../features/pairing/PairButton';
import type { RoomContext } from '../session/context';

const strings = defineStrings({
  en: {
    reconnecting: 'Reconnecting…',
    hostSilent: 'The room does not answer. Your seat is kept.',
    offline: 'You are offline. Your seat is kept until the network is back.',
    unreachable: 'The room is there, but its host does not answer. Is that device awake?',
    'no-route':
      'The network keeps you and the host apart. Put both devices on a hotspot from a phone that is not playing.',
    noService:
      'The room is out of reach. Your seat is kept, and you can pair with a friend’s device.',
    stranger: 'Another room has taken this code. Still looking for yours.',
    looking: 'Waiting for the others',
    othersSilent: 'Most of the other devices have gone quiet. The room waits for them.',
    replaced:
      'Another device has this room’s code now, and is out of reach. The others have probably played on: get back on their Wi-Fi to join them.',
    teacherAway: 'Waiting for your teacher’s device',
    lessonWaits:
      'While it is away, the lesson is paused. Your seat and answers are kept. If the others are playing, check your Wi-Fi.',
    gathering: 'The lesson is paused',
    phonesAway: 'It goes on by itself when phones are back in reach. Nobody loses time.',
    teacherOffline:
      'This device is offline. The lesson goes on by itself when the network is back.',
    classmatesAway: 'It goes on in a moment, once the others have had time to come back.',
    lagging: 'One moment…',
    slowDevice: 'The game waits for a device that is slow to answer or to save.',
    unsaved: 'The game cannot be saved',
    hostUnsaved: 'The device that runs the room cannot save any more, so the room waits.',
    resuming: 'Get ready!',
    resumes: (seconds: number | null) => `Play resumes${seconds ? ` in ${seconds}` : ''}…`,
    carryOn: 'Carry on here',
    costs: {
      'keeps-match': 'If the others have played on, one side loses its moves when you meet again.',
      'ends-match': 'The running match would end. The code, players and standings stay.',
      lobby: 'The code, players and standings stay. The others find the room when they are back.',
      unsaved: 'If that device then reloads, all that is played from now on is lost.',
    },
    scan: 'Pair by QR code',
  },
  de: {
    reconnecting: 'Neu verbinden…',
    hostSilent: 'Der Raum antwortet nicht. Dein Platz bleibt.',
    offline: 'Du bist offline. Dein Platz bleibt, bis das Netz zurück ist.',
    unreachable: 'Der Raum ist da, aber sein Host antwortet nicht. Ist das Gerät wach?',
    'no-route':
      'Das Netz trennt dich vom Host. Geht beide in den Hotspot eines Handys, das nicht mitspielt.',
    noService:
      'Der Raum ist nicht erreichbar. Dein Platz bleibt, und du kannst dich mit einem anderen Gerät koppeln.',
    stranger: 'Ein anderer Raum hat diesen Code übernommen. Die Suche nach deinem läuft.',
    looking: 'Warten auf die anderen',
    othersSilent: 'Die meisten anderen Geräte sind verstummt. Der Raum wartet auf sie.',
    replaced:
      'Ein anderes Gerät hat jetzt den Code dieses Raums und ist nicht erreichbar. Die anderen spielen wohl weiter: Geh zurück in ihr WLAN, um mitzuspielen.',
    teacherAway: 'Warten auf das Gerät der Lehrkraft',
    lessonWaits:
      'Solange es fehlt, pausiert die Stunde. Dein Platz und deine Antworten bleiben. Spielen die anderen, prüfe dein WLAN.',
    gathering: 'Die Stunde pausiert',
    phonesAway: 'Sie geht von selbst weiter, sobald Handys erreichbar sind. Niemand verliert Zeit.',
    teacherOffline: 'Dieses Gerät ist offline. Mit dem Netz geht die Stunde von selbst weiter.',
    classmatesAway: 'Gleich geht es weiter. Die anderen bekommen kurz Zeit zurückzukommen.',
    lagging: 'Einen Moment…',
    slowDevice: 'Das Spiel wartet auf ein Gerät, das langsam antwortet oder speichert.',
    unsaved: 'Speichern geht nicht',
    hostUnsaved:
      'Das Gerät, auf dem der Raum läuft, kann nicht mehr speichern. Darum wartet der Raum.',
    resuming: 'Mach dich bereit!',
    resumes: (seconds) => `Es geht weiter${seconds ? ` in ${seconds}` : ''}…`,
    carryOn: 'Hier weitermachen',
    costs: {
      'keeps-match':
        'Haben die anderen weitergespielt, verliert eine Seite ihre Züge, wenn ihr euch wiederfindet.',
      'ends-match': 'Die laufende Partie endet dann. Code, Spieler und Punktestand bleiben.',
      lobby:
        'Code, Spieler und Punktestand bleiben. Die anderen finden den Raum, wenn sie zurück sind.',
      unsaved: 'Lädt das Gerät danach neu, ist alles verloren, was ihr ab jetzt spielt.',
    },
    scan: 'Per QR-Code koppeln',
  },
});

/** The broker is among them, since the teacher's laptop may be the broker too. */
const MAY_BE_AWAY: JoinFailure[] = ['no-room', 'unreachable', 'broker-down'];

export interface Interruption {
  /** Shown as `data-banner`. */
  name: string;
  icon: IconName;
  tone: Tone;
  title: string;
  text: string;
}

/** What a pupil is told in place of "reconnecting", unless the fault is known to lie elsewhere. */
export function waitForTeacher({ status, policy, isOpener }: SessionState): Interruption | null {
  const t = strings();
  if (policy.hosts === 'anyone' || isOpener || !('failure' in status)) return null;
  if (status.failure && !MAY_BE_AWAY.includes(status.failure)) return null;
  const [title, text] = [t.teacherAway, t.lessonWaits];
  return { name: 'teacher-away', icon: 'pause', tone: 'accent', title, text };
}

/** Null while the room runs, under a title card, and in a pause that someone asked for. */
export function interruptionOf(context: RoomContext): Interruption | null {
  const t = strings();
  const { status, room, listing } = context;
  if (status.is === 'reconnecting') {
    const { failure } = status;
    const known =
      failure === 'offline' ||
      failure === 'unreachable' ||
      failure === 'no-route' ||
      failure === 'stranger';
    const text = known ? t[failure] : lacksBroker(failure) ? t.noService : t.hostSilent;
    return (
      waitForTeacher(context) ?? {
        name: 'reconnecting',
        icon: 'refresh',
        tone: 'accent',
        title: t.reconnecting,
        text,
      }
    );
  }
  switch (room.pause) {
    case 'looking': {
      const isReplaced = listing === 'taken';
      const text = isReplaced ? t.replaced : listing === 'offline' ? t.offline : t.othersSilent;
      return {
        name: isReplaced ? 'replaced' : 'looking',
        icon: 'eye',
        tone: 'accent',
        title: t.looking,
        text,
      };
    }
    case 'gathering': {
      const forTeacher = listing === 'offline' ? t.teacherOffline : t.phonesAway;
      const text = context.role === 'host' ? forTeacher : t.classmatesAway;
      return { name: 'gathering', icon: 'pause', tone: 'accent', title: t.gathering, text };
    }
    case 'lagging':
      return {
        name: 'lagging',
        icon: 'clock',
        tone: 'accent',
        title: t.lagging,
        text: t.slowDevice,
      };
    case 'unsaved':
      return {
        name: 'unsaved',
        icon: 'warning',
        tone: 'warning',
        title: t.unsaved,
        text: t.hostUnsaved,
      };
    case 'resuming':
      return {
        name: 'resuming',
        icon: 'play',
        tone: 'success',
        title: t.resuming,
        text: t.resumes(room.countdown),
      };
    default:
      return null;
  }
}

/** "Carry on here" with what it costs, and pairing where devices cannot find each other without it. */
export function Remedies({
  session,
  state,
}: {
  session: Session;
  state: SessionState;
}): VNode | null {
  const t = strings();
  const { carryOn, status, listing, room } = state;
  const [isPressed, setIsPressed] = useState(false);
  useEffect(() => setIsPressed(false), [carryOn === null]);
  const mayPair =
    'failure' in status
      ? lacksBroker(status.failure)
      : (room?.pause === 'looking' || room?.pause === 'gathering') && lacksBroker(listing);
  // In a class, a link is of use only between a phone and the teacher's device.
  const isAmongPeers = state.policy.hosts === 'anyone';
  const isUnsaved = status.is === 'in' && room?.pause === 'unsaved';
  if (!carryOn && !mayPair) return null;
  const press = (): void => {
    setIsPressed(true);
    session.carryOn();
  };
  return (
    <div class="remedies">
      {carryOn && (
        <Button variant="primary" icon="play" disabled={isPressed} onClick={press}>
          {t.carryOn}
        </Button>
      )}
      {carryOn && (
        <p class="small">
          {t.costs[isUnsaved ? 'unsaved' : room?.playing === false ? 'lobby' : carryOn]}
        </p>
      )}
      {mayPair && (isAmongPeers || state.isOpener) && (
        <PairButton session={session} isUrgent={false} />
      )}
      {mayPair && (isAmongPeers || !state.isOpener) && (
        <a class="btn btn-sm" href="#/pair">
          {t.scan}
        </a>
      )}
    </div>
  );
}
