import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Modal, musicOn, Toggle, classes } from '../../ui';
import { LanguageButton } from '../page/LanguageButton';
import { MuteButton } from '../page/MuteButton';
import { useTitle } from '../page/Page';
import { isReadingHelp } from '../session/auto-pause';
import { HowTo } from '../modes/HowTo';
import { modeIfLoaded } from '../modes/modes';
import { modeName } from '../modes/names';
import { Music } from '../match/Music';
import { TypefaceToggle } from '../match/TypefaceToggle';
import { isPaused, type RoomContext } from '../visit/context';
import { SavingBanner } from './Banners';
import { useWakeLock } from './wake-lock';
import { t } from '../match/messages';
import './play.css';

export interface FrameProps {
  mode: string;
  /** Null while a game alone has no match. */
  context: RoomContext | null;
  phase: string;
  /** For a game that runs without a context. */
  players?: number;
  isPaused?: boolean;
  /** Replaces the mode's name. */
  title?: string;
  /** A small line under the mode's name. */
  detail?: ComponentChildren;
  exit: VNode;
  /** At the far end of the top bar. */
  buttons: ComponentChildren;
  /** Banners and tips. They go under the bar, or on a low screen in a match in the title's place. */
  notices: ComponentChildren;
  children: ComponentChildren;
}

/** The page around every game, in a room or alone. */
export function Frame(props: FrameProps): VNode {
  const { mode, context, phase, children } = props;
  // In the lobby too: a host whose display locks takes the room with it.
  useWakeLock();
  return (
    <main
      class={classes('frame', context?.tv && 'frame-tv')}
      data-mode={mode}
      data-phase={phase}
      data-match={context?.match?.id}
      data-room={context?.code || undefined}
      data-role={context?.role ?? 'host'}
      data-players={context?.room.seated.length ?? props.players ?? 1}
      data-paused={(context ? isPaused(context) : props.isPaused) || undefined}
      data-host={context?.room.host ?? undefined}
      data-standby={context?.standby || undefined}
      data-status={context?.status.is}
      data-listing={context?.listing ?? undefined}
    >
      <TopBar {...props} />
      {children}
      {context && <Music context={context} />}
    </main>
  );
}

function TopBar({ mode, context, title, detail, exit, buttons, notices }: FrameProps): VNode {
  const helping = isReadingHelp.value;
  const setHelping = (isOpen: boolean): void => void (isReadingHelp.value = isOpen);
  useEffect(() => () => setHelping(false), []);
  const name = title ?? modeName(mode);
  const ui = modeIfLoaded(mode)?.ui;
  useTitle(name);
  return (
    <div class="top-bar">
      {exit}
      <div class="top-title">
        <h1>{name}</h1>
        {detail && <p>{detail}</p>}
      </div>
      {/* Without its key, this button would turn into an exit that changes to a button. */}
      <Button
        key="help"
        variant="ghost"
        icon="help"
        label={t.howTo}
        onClick={() => setHelping(true)}
      />
      {context?.tv && <LanguageButton />}
      <MuteButton />
      {buttons}
      <div class="top-notices">
        <SavingBanner />
        {notices}
      </div>
      {helping && ui && (
        <Modal title={t.howTo} onClose={() => setHelping(false)}>
          <HowTo ui={ui} />
          <Toggle
            label={t.music}
            checked={musicOn.value}
            onValue={(isOn) => (musicOn.value = isOn)}
          />
          <TypefaceToggle />
          <LanguageButton inMenu />
          <Button variant="primary" onClick={() => setHelping(false)}>
            {t.gotIt}
          </Button>
        </Modal>
      )}
    </div>
  );
}
