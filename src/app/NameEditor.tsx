import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../room/model/names';
import { Avatar, Button, defineStrings, TextField } from '../ui';
import { profile, rerollTag } from './profile';
import { inRoom, visit } from './visit';

export const nameStrings = defineStrings({
  en: { yourName: 'Your name', reroll: 'Another avatar', empty: 'A name needs a visible letter.' },
  de: {
    yourName: 'Dein Name',
    reroll: 'Andere Figur',
    empty: 'Ein Name braucht ein sichtbares Zeichen.',
  },
});

/** This device's name, stored as it is typed. */
export function NameEditor(): VNode {
  const t = nameStrings();
  const [draft, setDraft] = useState<string | null>(null);
  const type = (text: string): void => {
    setDraft(text);
    const name = cleanName(text);
    if (name) profile.value = { ...profile.value, name };
  };
  const finish = (): void => {
    setDraft(null);
    const seat = visit.value?.state.value.me;
    if (draft === null || !inRoom.value || typeof seat !== 'number') return;
    void visit.value!.session.command({ type: 'rename', seat, name: profile.value.name });
  };
  return (
    <div class="field-row">
      <TextField
        label={t.yourName}
        value={draft ?? profile.value.name}
        error={draft && !cleanName(draft) ? t.empty : null}
        onValue={type}
        onEnter={finish}
        onBlur={finish}
      />
      <Button variant="ghost" class="avatar-button" label={t.reroll} onClick={rerollTag}>
        <Avatar key={profile.value.tag} player={profile.value} size={2} class="pop-in" />
      </Button>
    </div>
  );
}
