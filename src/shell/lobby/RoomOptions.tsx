import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberView } from '../../room';
import { MAX_PASSWORD_LENGTH } from '../../room/model/limits';
import { Button, Card, nameOf, PlayerName, TextField, toast, Toggle } from '../../ui';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { t } from './messages';

/** The owner's options for who may join, and what they may do. */
export function RoomOptions({ context }: RoomProps): VNode {
  const [typed, setTyped] = useState('');
  async function setPassword(password: string): Promise<void> {
    if (await context.ask({ type: 'password', password })) return;
    setTyped('');
    if (password) toast(t.passwordSet, 'success');
  }
  async function readmit(member: MemberView): Promise<void> {
    if (await context.ask({ type: 'readmit', seat: member.id })) return;
    toast(t.readmitted({ name: nameOf(member) }), 'success');
  }
  const option = (key: keyof typeof t.options): VNode => (
    <Toggle
      label={t.options[key]}
      checked={context.room.options[key]}
      onValue={(isOn) => context.ask({ type: 'options', options: { [key]: isOn } })}
    />
  );
  return (
    <Card title={t.room} class="room-options">
      <Toggle
        label={t.lock}
        checked={context.room.locked}
        onValue={(locked) => context.ask({ type: 'lock', locked })}
      />
      {context.tv && option('remote')}
      <Slot name="roomOptions" context={context} />
      {option('filter')}
      {option('avatars')}
      {context.room.hasPassword ? (
        <Button icon="lock" onClick={() => setPassword('')}>
          {t.removePassword}
        </Button>
      ) : (
        <div class="field-row">
          <TextField
            type="password"
            autocomplete="new-password"
            label={t.password}
            maxLength={MAX_PASSWORD_LENGTH}
            value={typed}
            onValue={setTyped}
            onEnter={setPassword}
          />
          <Button disabled={!typed} onClick={() => setPassword(typed)}>
            {t.setPassword}
          </Button>
        </div>
      )}
      {context.room.removed.length > 0 && <h3 class="small">{t.removed}</h3>}
      {context.room.removed.map((member) => (
        <div key={member.id} class="removed-member">
          <PlayerName avatar player={member} />
          <Button size="sm" onClick={() => readmit(member)}>
            {t.readmit}
          </Button>
        </div>
      ))}
    </Card>
  );
}
