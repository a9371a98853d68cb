import type { VNode } from 'preact';
import { hasRightToLeft } from '../../text/direction';
import { Badge } from '../atoms/Badge';
import { classes } from '../base/classes';
import { isHidden } from '../base/hiding';
import { isolated } from '../base/language';
import { Avatar, type Person } from './Avatar';
import { t } from '../messages';
import './molecules.css';

export interface PlayerNameProps {
  player: Person;
  /** Marks the player as this device's. */
  you?: boolean;
  avatar?: boolean;
  /** Shows the `#0000` although nobody shares the name. */
  tag?: boolean;
  class?: string;
}

const bareName = (player: Person): string => (isHidden(player.id) ? t.player : player.name);

/** The name as plain text that tells namesakes apart, or a stand-in if this device has hidden the player. */
export const nameOf = (player: Person): string =>
  isolated(bareName(player)) + (player.hasNamesake ? `#${player.tag}` : '');

/** One line that shortens itself to fit. Bots are always marked. */
export function PlayerName({ player, you, avatar, tag, ...rest }: PlayerNameProps): VNode {
  return (
    <span class={classes('player-name', rest.class)} title={nameOf(player)}>
      {avatar && <Avatar player={player} />}
      <span class="player-name-text" data-hangs={hasRightToLeft(player.name) || undefined}>
        <bdi>{bareName(player)}</bdi>
        {(tag || player.hasNamesake) && <span class="player-name-tag">#{player.tag}</span>}
      </span>
      {player.bot && <Badge>{t.bot}</Badge>}
      {you && <Badge tone="accent">{t.you}</Badge>}
      {player.presence === 'away' && <Badge tone="warning">{t.away}</Badge>}
      {player.presence === 'left' && !player.bot && <Badge>{t.left}</Badge>}
    </span>
  );
}
