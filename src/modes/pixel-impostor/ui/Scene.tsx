import type { VNode } from 'preact';
import type { ScreenProps } from '../../../kit/screens';
import { Stage, type StageProps } from '../../../kit/turns/ui';
import { themePhrase } from '../../../pixels/words';
import { wordingOf } from '../../../ui/phrases';
import type { Action } from '../state';
import type { View, ViewOf } from '../view';
import { t } from './messages';

export type Props<Name extends View['phase'] = View['phase']> = ScreenProps<ViewOf<Name>, Action>;

const themeOf = ({ theme }: View): string => wordingOf(themePhrase(theme));
export const categoryOf = (view: View): string => t.category({ category: themeOf(view) });
export const lastTaskOf = (view: View): string => t.nameIt({ category: themeOf(view) });
export const labelOf = (view: View): string => t.label({ ...view, category: themeOf(view) });

export function Scene(props: Omit<StageProps, 'label'> & { screen: Props }): VNode {
  return <Stage {...props} label={labelOf(props.screen.view)} />;
}
