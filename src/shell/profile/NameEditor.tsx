import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Command, Profile } from '../../room';
import { cleanName } from '../../room/model/names';
import { Avatar, Button, TextField } from '../../ui/basics';
import { lazy } from '../page/lazy';
import { profile, randomTag } from './profile';
import { inRoom, visit } from '../visit/visit';
import { t } from './messages';

const AvatarDialog = lazy(async () => (await import('./AvatarDialog')).AvatarDialog, 'part');

export interface NameEditorProps {
  /** What the room calls this device, which may not be what it calls itself. */
  inRoomAs?: { name: string; isNameFixed: boolean };
  mayDraw?: boolean;
  /** Tells the room. */
  ask?(command: Command): unknown;
}

const askQuietly = (command: Command): unknown =>
  inRoom.peek() && visit.peek()!.session.command(command);

/** This device's name and face. They are stored as they change, and the room hears of them. */
export function NameEditor({ inRoomAs, mayDraw = true, ask = askQuietly }: NameEditorProps): VNode {
  const [draft, setDraft] = useState<string | null>(null);
  const [isDrawing, setDrawing] = useState(false);
  const isUntold = useRef(false);
  const type = (text: string): void => {
    setDraft(text);
    const name = cleanName(text);
    if (name) profile.value = { ...profile.value, name };
    isUntold.current ||= !!name;
  };
  const finish = async (): Promise<void> => {
    const seat = visit.peek()?.state.peek().me;
    const mustTell = isUntold.current && typeof seat === 'number';
    isUntold.current = false;
    if (mustTell) await ask({ type: 'rename', seat, name: profile.value.name });
    if (!isUntold.current) setDraft(null);
  };
  // The match may begin in the middle of a name.
  useEffect(() => () => void finish(), []);
  const setFace = (face: Required<Pick<Profile, 'tag' | 'avatar'>>): void => {
    profile.value = { ...profile.value, ...face };
    ask({ type: 'face', ...face });
  };
  const face = { ...profile.value, ...(!mayDraw && { avatar: null }) };
  // A drawing is not given up by a stray tap: its dialog has the way back to a generated face.
  const changeFace = (): void =>
    face.avatar
      ? setDrawing(true)
      : setFace({ tag: randomTag(), avatar: profile.value.avatar ?? null });
  return (
    <div class="field-row">
      <TextField
        label={t.yourName}
        value={draft ?? inRoomAs?.name ?? profile.value.name}
        readOnly={inRoomAs?.isNameFixed}
        error={draft && !cleanName(draft) ? t.empty : null}
        onValue={type}
        onEnter={finish}
        onBlur={finish}
      />
      <Button
        variant="ghost"
        class="avatar-button"
        label={t.reroll}
        data-repeats
        onClick={changeFace}
      >
        <Avatar key={face.tag} player={face} size={2.25} class="pop-in" />
      </Button>
      {mayDraw && <Button icon="pencil" label={t.draw} onClick={() => setDrawing(true)} />}
      {isDrawing && (
        <AvatarDialog
          title={t.draw}
          face={face}
          onAvatar={(avatar) => setFace({ tag: face.tag, avatar })}
          onClose={() => setDrawing(false)}
        />
      )}
    </div>
  );
}
