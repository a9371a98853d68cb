import type { VNode } from 'preact';
import { Badge } from '../atoms/Badge';
import { classes } from '../classes';
import { isHidden } from '../hiding';
import { strings } from '../strings';
import { Avatar, type Person } from './Avatar';
import './molecules.css';

export interface PlayerNameProps {
  player: Person;
  /** Marks the player as this device's. */
  you?: boolean;
  avatar?: boolean;
  /** False leaves out the `#0000` where room is short. */
  tag?: boolean;
  class?: string;
}

/** The name as plain text, or a stand-in if this device has hidden the player. */
export const nameOf = (player: Person): string =>
  isHidden(player.id) ? strings().player : player.name;

/** One line that shortens itself to fit. Bots are always marked. */
export function PlayerName({ player, you, avatar, tag = true, ...rest }: PlayerNameProps): VNode {
  const t = strings();
  return (
    <span class={classes('player-name', rest.class)} title={`${nameOf(player)}#${player.tag}`}>
      {avatar && <Avatar player={player} />}
      <span class="player-name-text">
        <bdi>{nameOf(player)}</bdi>
        {tag && <span class="player-name-tag">#{player.tag}</span>}
      </span>
      {player.bot && <Badge>{t.bot}</Badge>}
      {you && <Badge tone="accent">{t.you}</Badge>}
      {player.presence === 'away' && <Badge tone="warning">{t.away}</Badge>}
    </span>
  );
}
