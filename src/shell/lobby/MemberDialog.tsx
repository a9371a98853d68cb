import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../../room/model/names';
import type { Command } from '../../room';
import {
  Button,
  isHidden,
  Modal,
  nameOf,
  PlayerName,
  TextField,
  Toggle,
  toggleHidden,
} from '../../ui';
import { modeIfLoaded } from '../modes/modes';
import { profile } from '../profile/profile';
import { Slot, type MemberProps } from '../feature';
import { t as common } from '../page/messages';
import { t } from './messages';
import { t as profileText } from '../profile/messages';

/** All that this device may do about one member. */
export function MemberDialog({
  context,
  member,
  onClose,
}: MemberProps & { onClose(): void }): VNode {
  const { room, isOwner, runsGames, moderates } = context;
  const isMe = member.id === context.me;
  const isScreen = member.kind === 'screen';
  const ask = async (command: Command): Promise<void> => {
    if (!(await context.ask(command))) onClose();
  };
  const rename = (name: string): void => {
    if (isMe) profile.value = { ...profile.value, name };
    void ask({ type: 'rename', seat: member.id, name });
  };
  const isRemote = member.id === room.remote;
  const mayGiveRemote = isRemote
    ? isOwner && room.remoteRank !== 'trusted'
    : isOwner || (runsGames && room.remoteRank !== 'stand-in');
  const mayBeRemote =
    room.remote !== null && !member.bot && !isScreen && member.presence !== 'away';
  const seatsLatecomers = !!modeIfLoaded(room.mode)?.mode.seatLatecomer;
  const takers = context.members.filter(
    ({ id, bot, kind, presence }) =>
      !bot &&
      kind !== 'screen' &&
      presence !== 'away' &&
      id !== room.host &&
      (!context.match || seatsLatecomers || !room.seated.includes(id)),
  );
  return (
    <Modal
      title={isScreen ? common.screen : nameOf({ ...context.player(member.id), hasNamesake: true })}
      onClose={onClose}
    >
      {(isMe ? isOwner || !member.isNameFixed : moderates) && !isScreen && (
        <Rename name={member.name} onRename={rename} />
      )}
      <Slot name="memberControls" context={context} member={member} />
      {!isMe && (
        <Toggle
          label={t.hide}
          checked={isHidden(member.id)}
          onValue={() => toggleHidden(member.id)}
        />
      )}
      {moderates && member.presence === 'away' && takers.length > 0 && (
        <div class="stack">
          <p class="small">{t.giveSeat}</p>
          {takers.map((taker) => (
            <Button
              key={taker.id}
              variant="ghost"
              class="member-choice"
              onClick={() => ask({ type: 'give-seat', seat: member.id, to: taker.id })}
            >
              <PlayerName avatar player={context.player(taker.id)} />
            </Button>
          ))}
        </div>
      )}
      {isOwner &&
        context.policy.owns === 'anyone' &&
        !isMe &&
        !member.bot &&
        member.presence !== 'away' && (
          <Button icon="crown" onClick={() => ask({ type: 'pass-ownership', to: member.id })}>
            {t.makeOwner}
          </Button>
        )}
      {mayGiveRemote && mayBeRemote && (
        <Button icon="play" onClick={() => ask({ type: 'pass-remote', to: member.id })}>
          {isRemote ? t.trustRemote : t.passRemote}
        </Button>
      )}
      {runsGames && !moderates && !member.bot && !isScreen && <p class="small">{t.untrusted}</p>}
      {(member.bot ? runsGames : moderates) &&
        !isMe &&
        member.id !== room.owner &&
        !(member.bot && context.match) && (
          <Button
            variant="danger"
            icon="leave"
            onClick={() => ask({ type: 'kick', seat: member.id })}
          >
            {t.kick}
          </Button>
        )}
    </Modal>
  );
}

function Rename(props: { name: string; onRename(name: string): void }): VNode {
  const [text, setText] = useState(props.name);
  const name = cleanName(text);
  const submit = (): void => void (name && props.onRename(name));
  return (
    <div class="field-row">
      <TextField
        label={t.name}
        value={text}
        error={name ? null : profileText.empty}
        onValue={setText}
        onEnter={submit}
      />
      <Button variant="action" disabled={!name} onClick={submit}>
        {t.rename}
      </Button>
    </div>
  );
}
