import type { VNode } from 'preact';
import { addressed } from '../../../../engine/tables';
import type { Action, PlayAction } from '../model/state';
import { describe } from './describe';
import type { Look, Props } from './parts/contract';
import { Play } from './Play';

/** A table's own part of its view, and the whole room's beside it. */
export type Seated<Shown, Room> = Shown & { room: Room };

/** Plays at this seat's table, as if it were the whole game. */
export function AtTable<Shown>({ look, ...props }: Props & { look: Look<Shown> }): VNode {
  const table = props.view.table!;
  const anyLook = look as unknown as Look;
  const view = { ...table.view, show: { ...Object(table.view.show), room: props.view.show } };
  const send = (action: Action): Promise<string | null> =>
    props.send(
      action.type === 'rule'
        ? action
        : { type: 'table', ...addressed(table, action as PlayAction) },
    );
  return (
    <>
      {/* The owner calls the next word for all tables, and not from this one. */}
      <Play {...props} view={view} send={send} isOwner={false} look={anyLook} />
      <p class="sr-only" aria-live="polite">
        {describe(anyLook, view)}
      </p>
    </>
  );
}
