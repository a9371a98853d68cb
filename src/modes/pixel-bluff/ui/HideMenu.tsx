import type { VNode } from 'preact';
import { HideMenu as Menu, type Hideable } from '../../../kit/hiding/ui/HideMenu';
import type { ScreenProps } from '../../../kit/screens';
import { TypedLine } from '../../../kit/writing/ui';
import type { Action } from '../state';
import type { ShowView, Verdict } from '../view';
import { t } from './messages';

export interface HideMenuProps {
  screen: ScreenProps<ShowView, Action>;
  /** Those that are on the screen. */
  titles?: Pick<Verdict, 'id' | 'text'>[];
}

/** The owner's one way to hide the picture on show, or a title, for everyone. */
export function HideMenu({ screen: { view, send }, titles = [] }: HideMenuProps): VNode {
  const items: Hideable[] = [
    { kind: 'picture', id: view.exhibit, hidden: view.picture === null, name: t.thePicture },
    ...titles.map(({ id, text }): Hideable => {
      return { kind: 'line', id, hidden: text === null, name: <TypedLine line={text} /> };
    }),
  ];
  return <Menu send={send} items={items} />;
}
