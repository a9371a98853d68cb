import type { ComponentChildren, VNode } from 'preact';
import { savingFault } from '../../storage/database/records';
import { Button, Icon, type IconName, type Tone } from '../../ui';
import { config } from '../platform';
import { canPair, interruptionOf, Remedies } from '../match/Interruption';
import { whenToPlay } from '../match/seat-wait';
import { modeIfLoaded } from '../modes/modes';
import { isAloneIn } from '../session/auto-pause';
import { isPaused, type RoomContext, type RoomProps } from '../visit/context';
import { askFeatures } from '../feature';
import { useStillUnderFinger } from './useStillUnderFinger';
import { t as matchText } from '../match/messages';
import { t } from './messages';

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
    {savingFault.value && <Banner name="saving" text={t.banners.saving[savingFault.value]} />}
  </div>
);

export const SkipAhead = ({ context }: RoomProps): VNode => (
  <Banner name="left-to-bots" icon="bot" tone="accent" text={matchText.leftToBots}>
    <Button size="sm" icon="skip" onClick={() => context.ask({ type: 'skip-ahead' })}>
      {matchText.skipAhead}
    </Button>
  </Banner>
);

export const maySkipAhead = (context: RoomContext): boolean =>
  context.room.isLeftToBots && !isPaused(context) && (!context.tv || isAloneIn(context.room));

/** The one thing that the player most needs to know about the connection, or about their seat. */
function Connection({ context }: RoomProps): VNode | null {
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
  if (room.isClosed && savingFault.value) return <Banner name="closing" text={t.banners.closing} />;
  if (loss) {
    const isMatchLost = loss === 'carried-on' && !room.playing && room.lastMatch?.broken;
    return (
      <Banner name="loss" text={isMatchLost ? t.banners.matchLost : t.banners.loss[loss]}>
        <Button size="sm" onClick={() => context.session.dismissLoss()}>
          {matchText.gotIt}
        </Button>
      </Banner>
    );
  }
  const ofFeature = askFeatures((part) => part.banner?.(context));
  if (ofFeature) return <Banner {...ofFeature} />;
  if (maySkipAhead(context)) return <SkipAhead context={context} />;
  const wait = whenToPlay(context, modeIfLoaded(room.mode));
  if (wait) return <Banner name="seat-wait" icon="clock" tone="accent" text={wait} />;
  if (
    context.match &&
    room.seated.includes(context.me!) &&
    context.player(context.me!).presence === 'idle'
  ) {
    return <Banner name="not-waited-for" icon="clock" text={t.banners.notWaitedFor} />;
  }
  if (
    context.hasMissedCaller &&
    !room.isPublic &&
    !(context.match && context.room.seated.includes(context.me!))
  )
    return <Banner name="missed-caller" icon="people" text={t.banners.missedCaller} />;
  if (context.match || !listing || listing === 'pending' || listing === 'listed') return null;
  const problem = config.value?.problem;
  const detail = problem?.is === 'invalid' ? ` (${problem.detail})` : '';
  const remedy =
    listing === 'taken' ? '' : ` ${canPair(room) ? t.banners.botsOrPair : t.banners.bots}`;
  return <Banner name={listing} text={t.banners.listing[listing] + remedy + detail} />;
}

/**
 * The banner pushes the page down, so that it covers no control. It waits while a finger is on the
 * game, and floats over a big screen's lobby, which has no space to give.
 */
export function ConnectionBanner({ context }: RoomProps): VNode {
  const beforeTouch = useStillUnderFinger(context);
  return (
    <div class={context.tv && context.carryOn ? 'banner-float' : undefined} role="status">
      <Connection context={context.match ? beforeTouch : context} />
    </div>
  );
}
