import type { ComponentChildren, VNode } from 'preact';
import { lacksBroker } from '../../room/link';
import { GIVE_UP_MS } from '../../room/timing';
import { savingFault } from '../../storage';
import { Button, defineStrings, Icon, type IconName, type Tone } from '../../ui';
import { config } from '../platform';
import { common } from '../strings';
import { useLasting } from './lasting';
import { leaveRoom, type SeatProps } from './seat';

const strings = defineStrings({
  en: {
    reconnecting: 'Reconnecting to the room. Your seat is kept.',
    youAreOffline: 'You are offline. Your seat is kept until the network is back.',
    noBroker: 'The room is out of reach, and so is the broker. You can pair with the host again.',
    stranger: 'Another room has taken this code. Still looking for yours.',
    seemsClosed: 'The room seems to have closed. Your seat is kept in case the host comes back.',
    pair: 'Pair again',
    looking: 'The other players went quiet. The game waits while we look for them.',
    hostLooking: 'The host is looking for players it lost. The game waits.',
    playOn: 'Play on',
    resuming: (seconds: number | null) =>
      `Back together! Play resumes${seconds ? ` in ${seconds}` : ''}…`,
    idle: 'Still there? Tap anywhere within a minute to keep your seat.',
    saving: {
      full: 'Saving has stopped: storage is full. You can play on, but do not reload.',
      blocked: 'Saving has stopped: this browser refuses it. You can play on, but do not reload.',
      silent: 'Saving is running late. You can play on, but do not reload until this goes away.',
    },
    listing: {
      offline: 'You are offline, so nobody can join by code. Play with bots, or pair a device.',
      'broker-down':
        'The broker is out of reach, so nobody can join by code yet. Play with bots, or pair a device.',
      'bad-config':
        'This site’s settings cannot be read, so nobody can join by code. Play with bots, or pair a device.',
      'no-webrtc':
        'This browser has WebRTC switched off, as in Lockdown Mode, so nobody can join. You can play with bots.',
      taken: 'Another room holds this code for now. Those who are here can play on.',
    },
  },
  de: {
    reconnecting: 'Verbindung zum Raum wird neu aufgebaut. Dein Platz bleibt.',
    youAreOffline: 'Du bist offline. Dein Platz bleibt, bis das Netz zurück ist.',
    noBroker: 'Raum und Vermittler sind nicht erreichbar. Du kannst dich neu mit dem Host koppeln.',
    stranger: 'Ein anderer Raum hat diesen Code übernommen. Die Suche nach deinem läuft.',
    seemsClosed: 'Der Raum scheint geschlossen. Dein Platz bleibt, falls der Host zurückkommt.',
    pair: 'Neu koppeln',
    looking: 'Die anderen sind verstummt. Das Spiel wartet, solange wir sie suchen.',
    hostLooking: 'Der Host sucht verlorene Spieler. Das Spiel wartet.',
    playOn: 'Weiterspielen',
    resuming: (seconds) => `Wieder vereint! Es geht weiter${seconds ? ` in ${seconds}` : ''}…`,
    idle: 'Noch da? Tippe innerhalb einer Minute irgendwohin, um deinen Platz zu behalten.',
    saving: {
      full: 'Speichern geht nicht: Der Speicher ist voll. Spiel weiter, aber lade nicht neu.',
      blocked:
        'Speichern geht nicht: Der Browser erlaubt es nicht. Spiel weiter, aber lade nicht neu.',
      silent:
        'Das Speichern verzögert sich. Spiel weiter, aber lade nicht neu, solange das hier steht.',
    },
    listing: {
      offline:
        'Du bist offline, per Code kommt niemand herein. Spiel mit Bots oder kopple ein Gerät.',
      'broker-down':
        'Der Vermittler ist nicht erreichbar, per Code kommt noch niemand herein. Spiel mit Bots oder kopple ein Gerät.',
      'bad-config':
        'Die Einstellungen dieser Seite sind nicht lesbar, per Code kommt niemand herein. Spiel mit Bots oder kopple ein Gerät.',
      'no-webrtc':
        'In diesem Browser ist WebRTC aus, etwa im Blockierungsmodus, darum kommt niemand herein. Du kannst mit Bots spielen.',
      taken: 'Ein anderer Raum belegt gerade diesen Code. Wer hier ist, kann weiterspielen.',
    },
  },
});

interface BannerProps {
  /** Shown as `data-banner`. */
  name: string;
  text: string;
  icon?: IconName;
  tone?: Tone;
  children?: ComponentChildren;
}

const Banner = ({
  name,
  text,
  icon = 'warning',
  tone = 'warning',
  children,
}: BannerProps): VNode => (
  <div class={`banner tone-${tone}`} data-banner={name}>
    <Icon name={icon} />
    <p>{text}</p>
    {children}
  </div>
);

export const SavingBanner = (): VNode => (
  <div role="status">
    {savingFault.value && <Banner name="saving" text={strings().saving[savingFault.value]} />}
  </div>
);

/** The one thing that the player most needs to know about the connection. */
function Connection({ seat }: SeatProps): VNode | null {
  const t = strings();
  const { status, room, listing } = seat;
  const hasNoHost = status.is === 'reconnecting' && status.failure === 'no-room';
  const pairLink = (
    <a class="btn btn-sm" href="#/pair">
      {t.pair}
    </a>
  );
  if (useLasting(hasNoHost, GIVE_UP_MS)) {
    return (
      <Banner name="closed" text={t.seemsClosed}>
        <Button size="sm" onClick={() => leaveRoom(seat)}>
          {common().leave}
        </Button>
      </Banner>
    );
  }
  if (status.is === 'reconnecting') {
    const texts = { offline: t.youAreOffline, 'broker-down': t.noBroker, stranger: t.stranger };
    const text = texts[status.failure as keyof typeof texts] ?? t.reconnecting;
    return (
      <Banner name="reconnecting" icon="refresh" tone="accent" text={text}>
        {lacksBroker(status.failure) && pairLink}
      </Banner>
    );
  }
  if (room.pause === 'looking') {
    const hosting = seat.role === 'host';
    return (
      <Banner name="looking" icon="eye" tone="accent" text={hosting ? t.looking : t.hostLooking}>
        {hosting && (
          <Button size="sm" onClick={() => seat.session.playOn()}>
            {t.playOn}
          </Button>
        )}
        {hosting && lacksBroker(listing) && pairLink}
      </Banner>
    );
  }
  if (room.pause === 'resuming') {
    return <Banner name="resuming" icon="play" tone="success" text={t.resuming(room.countdown)} />;
  }
  if (seat.me !== null && room.idleWarned.includes(seat.me)) {
    return <Banner name="idle" icon="clock" text={t.idle} />;
  }
  if (seat.match || !listing || listing === 'pending' || listing === 'listed') return null;
  const problem = config.value?.problem;
  const detail = problem?.is === 'invalid' ? ` (${problem.detail})` : '';
  return <Banner name={listing} text={t.listing[listing] + detail} />;
}

/** In a match it floats, so that the canvas does not move under a finger. */
export const ConnectionBanner = ({ seat }: SeatProps): VNode => (
  <div class={seat.match ? 'banner-float' : undefined} role="status">
    <Connection seat={seat} />
  </div>
);
