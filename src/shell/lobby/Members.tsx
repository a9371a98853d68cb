import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import type { BotLevel, SeatId } from '../../engine';
import type { MemberView } from '../../room';
import { Avatar, Button, Card, Icon, PlayerName, playSound, Select, useGradually } from '../../ui';
import type { RoomProps } from '../visit/context';
import { Slot, type MemberProps } from '../feature';
import { MemberDialog } from './MemberDialog';
import { t as common } from '../page/messages';
import { t } from './messages';

/** The big screen has less room for each player of a larger group. */
const sizeOf = (count: number): string => (count > 30 ? 'throng' : count > 9 ? 'crowd' : 'few');

export function Members({ context, avatarsOnly }: RoomProps & { avatarsOnly?: boolean }): VNode {
  const { room, members } = context;
  const [chosenId, setChosenId] = useState<SeatId | null>(null);
  const chosen = members.find(({ id }) => id === chosenId);
  const seated = new Set(room.seated);
  const players = members.filter(({ id }) => seated.has(id));
  const watchers = members.filter(({ id }) => !seated.has(id));
  const drawn = useGradually(players);
  const most = findMode(room.mode)?.card.seats.max ?? 0;

  const count = useRef(members.length);
  useEffect(() => {
    if (members.length > count.current) playSound('join');
    count.current = members.length;
  }, [members.length]);

  const list = (
    label: string,
    listed: MemberView[],
    shown: readonly MemberView[] = listed,
  ): VNode => (
    <ul
      class={listed === players ? 'members long-list' : 'members watchers'}
      aria-label={label}
      data-size={avatarsOnly ? 'throng' : sizeOf(listed.length)}
    >
      {shown.map((member) => (
        <Member key={member.id} context={context} member={member} onChoose={setChosenId} />
      ))}
    </ul>
  );
  return (
    <Card class="members-card" title={t.playerCount({ count: players.length, most })}>
      {context.runsGames && !context.match && (
        <AddBot context={context} full={players.length >= most} />
      )}
      {players.length === 0 && <p class="muted">{t.nobody}</p>}
      {context.tv && context.isOwner && room.options.remote && room.remote === null && (
        <p class="muted">{t.firstRuns}</p>
      )}
      {list(t.players, players, drawn)}
      {watchers.length > 0 && (
        <h3 class="small watchers-title">{t.watcherCount({ count: watchers.length })}</h3>
      )}
      {watchers.length > 0 && list(t.watchers, watchers)}
      {chosen && (
        <MemberDialog context={context} member={chosen} onClose={() => setChosenId(null)} />
      )}
    </Card>
  );
}

function Member({
  context,
  member,
  onChoose,
}: MemberProps & { onChoose(id: SeatId): void }): VNode {
  const { room, me } = context;
  const isScreen = member.kind === 'screen';
  const removable = member.bot && !context.match && (room.owner === me || context.runsGames);
  const player = context.player(member.id);
  return (
    <li
      class="member"
      data-member={member.id}
      data-seat={member.id}
      data-presence={member.presence}
    >
      <button aria-haspopup="dialog" onClick={() => onChoose(member.id)}>
        {isScreen ? <Icon name="tv" class="avatar" /> : <Avatar player={player} size="2em" />}
        {isScreen ? common.screen : <PlayerName tag player={player} you={member.id === me} />}
        {member.id === room.owner && !room.isPublic && (
          <Icon name="crown" class="member-crown" label={t.owner} />
        )}
        {member.id === room.remote && <Icon name="play" class="member-crown" label={t.remote} />}
        <Slot name="memberMark" context={context} member={member} />
        {member.bot && <span class="member-level small">{t.levels[member.bot]}</span>}
      </button>
      {removable && (
        <Button
          variant="ghost"
          icon="close"
          label={t.removeBot({ name: member.name })}
          onClick={() => context.ask({ type: 'kick', seat: member.id })}
        />
      )}
    </li>
  );
}

function AddBot({ context, full }: RoomProps & { full: boolean }): VNode {
  const [level, setLevel] = useState<BotLevel>('normal');
  const options = Object.entries(t.levels).map(([value, label]) => ({
    value: value as BotLevel,
    label,
  }));
  return (
    <div class="button-row">
      <Button
        size="sm"
        icon="bot"
        disabled={full}
        onClick={() => context.ask({ type: 'add-bot', level })}
      >
        {t.addBot}
      </Button>
      <Select<BotLevel>
        hideLabel
        label={t.botLevel}
        value={level}
        options={options}
        onValue={setLevel}
      />
    </div>
  );
}
