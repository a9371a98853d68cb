import type { VNode } from 'preact';
import { Button, defineStrings, muted, playSound } from '../../ui/basics';

const strings = defineStrings({
  en: { mute: 'Mute', unmute: 'Turn sound on' },
  de: { mute: 'Ton aus', unmute: 'Ton an' },
});

export const MuteButton = (): VNode => (
  <Button
    variant="ghost"
    icon={muted.value ? 'mute' : 'sound'}
    label={muted.value ? strings().unmute : strings().mute}
    onClick={() => {
      muted.value = !muted.value;
      playSound('pop');
    }}
  />
);
