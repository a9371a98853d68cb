import type { ComponentChildren, VNode } from 'preact';
import { savingFault } from '../../storage/database/records';
import { Button, defineStrings, Icon, type IconName, type Tone } from '../../ui';
import { config } from '../platform';
import { canPair, interruptionOf, Remedies } from '../match/Interruption';
import type { RoomProps } from '../visit/context';
import { strings as playStrings } from '../match/strings';
import { askFeatures } from '../feature';
import { useStillUnderFinger } from './useStillUnderFinger';

const strings = defineStrings({
  en: {
    loss: {
      'carried-on':
        'Someone chose to carry on without the missing devices, so your last moves may be gone.',
      split:
        'The room was split in two for a while. What happened on your side in that time is gone.',
      displaced:
        'Your seat went to someone else while you were away. You get one in the next match.',
    },
    matchLost:
      'Someone chose to carry on without the missing devices. The match is gone, but players and standings are kept.',
    closing: 'The room is closed. It leaves this screen once its reports are saved.',
    missedCaller:
      'Someone is trying to join and cannot reach this device. Their screen says what may help.',
    notWaitedFor:
      'You have not touched the screen for a while, so the game does not wait for you. Tap to be back in.',
    saving: {
      full: 'Saving has stopped: storage is full. You can play on, but do not reload.',
      blocked: 'Saving has stopped: this browser refuses it. You can play on, but do not reload.',
      silent: 'Saving is running late. You can play on, but do not reload until this goes away.',
    },
    listing: {
      offline: 'You are offline, so nobody can join by code.',
      'broker-down': 'The site’s server is out of reach, so nobody can join by code yet.',
      'bad-config': 'This site’s settings cannot be read, so nobody can join by code.',
      'no-webrtc': 'This browser has WebRTC switched off, as in Lockdown Mode, so nobody can join.',
      taken: 'Another room holds this code for now. Those who are here can play on.',
    },
    botsOrPair: 'Play with bots, or pair a device.',
    bots: 'You can play with bots.',
  },
  de: {
    loss: {
      'carried-on':
        'Jemand spielt ohne die fehlenden Geräte weiter, darum können deine letzten Züge fehlen.',
      split:
        'Der Raum war eine Weile zweigeteilt. Was in der Zeit auf deiner Seite geschah, ist weg.',
      displaced:
        'Dein Platz ging an jemand anderen, während du weg warst. In der nächsten Partie bekommst du einen.',
    },
    matchLost:
      'Jemand spielt ohne die fehlenden Geräte weiter. Die Partie ist verloren, Spieler und Punktestand bleiben.',
    closing:
      'Der Raum ist geschlossen. Er verschwindet hier, sobald seine Berichte gespeichert sind.',
    missedCaller:
      'Jemand will beitreten und erreicht dieses Gerät nicht. Auf dem anderen Bildschirm steht, was helfen kann.',
    notWaitedFor:
      'Du hast länger nichts angetippt, darum wartet das Spiel nicht auf dich. Tippe, um wieder dabei zu sein.',
    saving: {
      full: 'Speichern geht nicht: Der Speicher ist voll. Spiel weiter, aber lade nicht neu.',
      blocked:
        'Speichern geht nicht: Der Browser erlaubt es nicht. Spiel weiter, aber lade nicht neu.',
      silent:
        'Das Speichern verzögert sich. Spiel weiter, aber lade nicht neu, solange das hier steht.',
    },
    listing: {
      offline: 'Du bist offline, per Code kommt niemand herein.',
      'broker-down':
        'Der Server der Seite ist nicht erreichbar, per Code kommt noch niemand herein.',
      'bad-config':
        'Die Einstellungen dieser Seite sind nicht lesbar, per Code kommt niemand herein.',
      'no-webrtc':
        'In diesem Browser ist WebRTC aus, etwa im Blockierungsmodus, darum kommt niemand herein.',
      taken: 'Ein anderer Raum belegt gerade diesen Code. Wer hier ist, kann weiterspielen.',
    },
    botsOrPair: 'Spiel mit Bots oder kopple ein Gerät.',
    bots: 'Du kannst mit Bots spielen.',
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
function Connection({ context }: RoomProps): VNode | null {
  const t = strings();
  const { room, listing, loss } = context;
  const interruption = interruptionOf(context);
  // In a match, the curtain says it.
  if (interruption && !context.match) {
    const { name, icon, tone, text } = interruption;
    return (
      <Banner name={name} icon={icon} tone={tone} text={text}>
        <Remedies session={context.session} state={context} />
      </Banner>
    );
  }
  if (room.isClosed && savingFault.value) return <Banner name="closing" text={t.closing} />;
  if (loss) {
    const isMatchLost = loss === 'carried-on' && !room.playing && room.lastMatch?.broken;
    return (
      <Banner name="loss" text={isMatchLost ? t.matchLost : t.loss[loss]}>
        <Button size="sm" onClick={() => context.session.dismissLoss()}>
          {playStrings().gotIt}
        </Button>
      </Banner>
    );
  }
  const ofFeature = askFeatures((part) => part.banner?.(context));
  if (ofFeature) return <Banner {...ofFeature} />;
  if (
    context.match &&
    room.seated.includes(context.me!) &&
    context.player(context.me!).presence === 'idle'
  ) {
    return <Banner name="not-waited-for" icon="clock" text={t.notWaitedFor} />;
  }
  if (
    context.hasMissedCaller &&
    !room.isPublic &&
    !(context.match && context.room.seated.includes(context.me!))
  )
    return <Banner name="missed-caller" icon="people" text={t.missedCaller} />;
  if (context.match || !listing || listing === 'pending' || listing === 'listed') return null;
  const problem = config.value?.problem;
  const detail = problem?.is === 'invalid' ? ` (${problem.detail})` : '';
  const remedy = listing === 'taken' ? '' : ` ${canPair(room) ? t.botsOrPair : t.bots}`;
  return <Banner name={listing} text={t.listing[listing] + remedy + detail} />;
}

/** It takes room rather than cover a control, but never moves a game under a finger, nor squeezes a big screen's lobby. */
export function ConnectionBanner({ context }: RoomProps): VNode {
  const beforeTouch = useStillUnderFinger(context);
  return (
    <div class={context.tv && context.carryOn ? 'banner-float' : undefined} role="status">
      <Connection context={context.match ? beforeTouch : context} />
    </div>
  );
}
