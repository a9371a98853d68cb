// What players are told while their room mends itself, and what they can do if it cannot.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomView, Session, SessionState } from '../../room';
import { lacksBroker } from '../../room/platform/link';
import { Button, defineStrings } from '../../ui';
import type { RoomContext } from '../visit/context';
import { askFeatures, fillsOf, type Interruption } from '../feature';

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
    serverGone: 'The site’s server is out of reach. Your seat is kept until it is back.',
    hostLeft: 'The host has left, and no other device has taken the room over yet.',
    stranger: 'Another room has taken this code. Still looking for yours.',
    looking: 'Waiting for the others',
    othersSilent: 'Most of the other devices have gone quiet. The room waits for them.',
    replaced:
      'Another device has this room’s code now, and is out of reach. The others have probably played on: get back on their Wi-Fi to join them.',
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
    serverGone: 'Der Server der Seite ist nicht erreichbar. Dein Platz bleibt, bis er zurück ist.',
    hostLeft: 'Der Host ist gegangen, und noch hat kein anderes Gerät den Raum übernommen.',
    stranger: 'Ein anderer Raum hat diesen Code übernommen. Die Suche nach deinem läuft.',
    looking: 'Warten auf die anderen',
    othersSilent: 'Die meisten anderen Geräte sind verstummt. Der Raum wartet auf sie.',
    replaced:
      'Ein anderes Gerät hat jetzt den Code dieses Raums und ist nicht erreichbar. Die anderen spielen wohl weiter: Geh zurück in ihr WLAN, um mitzuspielen.',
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
  },
});

export const canPair = (room: RoomView): boolean =>
  !!askFeatures((feature) => feature.linksWithoutServer?.(room));

/** Null while the room runs, under a title card, and in a pause that someone asked for. */
export function interruptionOf(context: RoomContext): Interruption | null {
  const t = strings();
  const { status, room, listing } = context;
  const ofFeature = askFeatures((part) => part.interruption?.(context));
  if (ofFeature) return ofFeature;
  if (status.is === 'reconnecting') {
    const { failure } = status;
    const known =
      failure === 'offline' ||
      failure === 'unreachable' ||
      failure === 'no-route' ||
      failure === 'stranger';
    const noBroker = canPair(room) ? t.noService : t.serverGone;
    const cause = known ? t[failure] : lacksBroker(failure) ? noBroker : t.hostSilent;
    const text = room.host === null && failure !== 'offline' ? t.hostLeft : cause;
    return { name: 'reconnecting', icon: 'refresh', tone: 'accent', title: t.reconnecting, text };
  }
  switch (room.pause) {
    case 'looking': {
      const isReplaced = listing === 'taken';
      const cause = listing === 'broker-down' && !canPair(room) ? t.serverGone : t.othersSilent;
      const text = isReplaced ? t.replaced : listing === 'offline' ? t.offline : cause;
      return {
        name: isReplaced ? 'replaced' : 'looking',
        icon: 'eye',
        tone: 'accent',
        title: t.looking,
        text,
      };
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

/** "Carry on here" with what it costs, and what features offer. */
export function Remedies({
  session,
  state,
}: {
  session: Session;
  state: SessionState;
}): VNode | null {
  const t = strings();
  const { carryOn, status, room } = state;
  const [isPressed, setIsPressed] = useState(false);
  useEffect(() => setIsPressed(false), [carryOn === null]);
  const others = fillsOf('remedies', { session, state });
  const isUnsaved = status.is === 'in' && room?.pause === 'unsaved';
  if (!carryOn && others.length === 0) return null;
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
      {others}
    </div>
  );
}
