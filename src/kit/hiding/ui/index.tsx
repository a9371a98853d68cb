import type { VNode } from 'preact';
import type { Picture } from '../../../pixels/picture';
import { Button, HidePictureButton } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { HideAction } from '..';
import { t } from './messages';

export type HidingScreen = Pick<ScreenProps<unknown, HideAction>, 'isOwner' | 'tv' | 'send'>;

interface HideButtonProps extends Omit<HideAction, 'type'> {
  screen: HidingScreen;
  /** The picture, if it is one and is on show. */
  picture?: Picture | null;
  /** The owner's button shows its words in place of an icon. */
  isWorded?: boolean;
}

/** The owner hides something for everyone, or shows it again. Others hide a picture on their device. */
export function HideButton(props: HideButtonProps): VNode | null {
  const { screen, kind, id, hidden, picture } = props;
  if (!screen.isOwner)
    return picture && !screen.tv ? <HidePictureButton picture={picture} /> : null;
  const label = hidden ? t.show : t.hide;
  const toggle = (): unknown => screen.send({ type: 'hide', kind, id, hidden: !hidden });
  if (props.isWorded)
    return (
      <Button size="sm" onClick={toggle}>
        {label}
      </Button>
    );
  const icon = hidden ? 'eye' : 'eye-off';
  return <Button key={hidden} variant="ghost" icon={icon} label={label} onClick={toggle} />;
}
