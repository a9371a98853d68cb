import type { VNode } from 'preact';
import { addressed } from '../../../../engine/tables';
import { Announcement } from '../../../../ui';
import type { Action, PlayAction } from '../model/state';
import { describe } from './describe';
import type { WordScreens, Props } from './parts/contract';
import { Play } from './Play';

/** A table's own part of its view, and the whole room's beside it. */
export type TableAndRoom<Shown, Room> = Shown & { room: Room };

/** Plays at this seat's table, as if it were the whole game. */
export function AtTable<Shown>({
  screens,
  ...props
}: Props & { screens: WordScreens<Shown> }): VNode {
  const table = props.view.table!;
  const anyScreens = screens as unknown as WordScreens;
  const view = { ...table.view, own: { ...Object(table.view.own), room: props.view.own } };
  const send = (action: Action): Promise<string | null> =>
    props.send(
      action.type === 'rule'
        ? action
        : { type: 'table', ...addressed(table, action as PlayAction) },
    );
  return (
    <>
      {/* The owner calls the next word for all tables, and not from this one. No big screen speaks for it. */}
      <Play
        {...props}
        view={view}
        send={send}
        isOwner={false}
        hasBigScreen={false}
        screens={anyScreens}
      />
      <Announcement>{describe(anyScreens, view)}</Announcement>
    </>
  );
}
