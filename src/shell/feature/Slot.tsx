import { Fragment, type ComponentChildren, type ComponentType, type VNode } from 'preact';
import { lazy } from '../page/lazy';
import type { Fills } from './feature';
import { features, inRoomParts } from './installed';
import type { PageSlots, RoomSlots } from './slots';

type Slots = PageSlots & RoomSlots;

/** What features put into this slot just now. Each fill keeps its state while others come and go. */
export const fillsOf = <Name extends keyof Slots>(name: Name, props: Slots[Name]): VNode[] =>
  [...features, ...inRoomParts].flatMap(({ slots }, index) => {
    const fill = (slots as Fills<Slots> | undefined)?.[name]?.(props);
    return fill ? <Fragment key={index}>{fill}</Fragment> : [];
  });

/** Shows every fill. With children, it shows the first fill in their place, if there is one. */
export function Slot<Name extends keyof Slots>(
  props: { name: Name; children?: ComponentChildren } & Slots[Name],
): VNode {
  const fills = fillsOf(props.name, props);
  return <>{props.children ? (fills[0] ?? props.children) : fills}</>;
}

/** A fill whose code loads when it is first shown. */
export function lazyFill<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => VNode {
  const Part = lazy(load, 'part');
  return (props) => <Part {...props} />;
}
