import type { VNode } from 'preact';
import { Button, muted, playSound } from '../../ui/basics';
import { t } from './messages';

export const MuteButton = (): VNode => (
  <Button
    variant="ghost"
    icon={muted.value ? 'mute' : 'sound'}
    label={muted.value ? t.unmute : t.mute}
    onClick={() => {
      muted.value = !muted.value;
      playSound('pop');
    }}
  />
);
