import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import { Button, Modal, musicOn, Toggle } from '../../ui';
import { MuteButton } from '../page/MuteButton';
import { useTitle } from '../page/Page';
import { isReadingHelp } from '../session/auto-pause';
import { HowTo } from '../modes/HowTo';
import { modeIfLoaded } from '../modes/modes';
import { strings } from '../match/strings';
import { modeName } from '../modes/names';

export interface TopBarProps {
  mode: string;
  /** Replaces the mode's name. */
  title?: string;
  /** A small line under the mode's name. */
  detail?: ComponentChildren;
  exit: VNode;
  /** Banners and tips. They go under the bar, or on a low screen in a match in the title's place. */
  notices: ComponentChildren;
  /** Buttons at the far end. */
  children?: ComponentChildren;
}

export function TopBar({ mode, title, detail, exit, notices, children }: TopBarProps): VNode {
  const t = strings();
  const helping = isReadingHelp.value;
  const setHelping = (isOpen: boolean): void => void (isReadingHelp.value = isOpen);
  useEffect(() => () => setHelping(false), []);
  const card = findMode(mode)?.card;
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
      <MuteButton />
      {children}
      <div class="top-notices">{notices}</div>
      {helping && ui && (
        <Modal title={t.howTo} onClose={() => setHelping(false)}>
          <HowTo ui={ui} />
          <Toggle
            label={t.music}
            checked={musicOn.value}
            onValue={(isOn) => (musicOn.value = isOn)}
          />
          <Button variant="primary" onClick={() => setHelping(false)}>
            {t.gotIt}
          </Button>
        </Modal>
      )}
    </div>
  );
}
