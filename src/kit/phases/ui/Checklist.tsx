import type { HTMLAttributes, VNode } from 'preact';
import { Avatar, classes, Icon, nameOf, PlayerName, type Person } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { Progress } from '../schema';

/** A player's avatar with a pencil, or with a tick once they are done. */
export function Face({ player, isDone }: { player: Person; isDone: boolean }): VNode {
  return (
    <span class="face" title={nameOf(player)}>
      <Avatar player={player} size="var(--face, 1.5em)" />
      <Icon
        key={isDone}
        name={isDone ? 'check' : 'pencil'}
        label={isDone ? nameOf(player) : undefined}
      />
    </span>
  );
}

type ChecklistProps = HTMLAttributes<HTMLUListElement> & {
  screen: Pick<ScreenProps<Progress>, 'view' | 'player'>;
};

/** Whom a phase waits for, and who is done. Each game lays it out in its own way. */
export function Checklist({ screen: { view, player }, ...list }: ChecklistProps): VNode {
  const { asked, done } = view;
  return (
    <ul {...list}>
      {asked.map((seat) => (
        <li key={seat} class={classes(done.includes(seat) && 'checked-off')}>
          <Face player={player(seat)} isDone={done.includes(seat)} />
          <PlayerName player={player(seat)} />
        </li>
      ))}
    </ul>
  );
}
