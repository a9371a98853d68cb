import type { VNode } from 'preact';
import type { SeatId } from '../../engine';
import { art } from '../../pixels/art';
import type { Picture } from '../../pixels/picture';
import { Button } from '../atoms/Button';
import { PixelArt, type PixelArtProps } from '../atoms/PixelArt';
import { isHidden, isPictureHidden, togglePictureHidden } from '../base/hiding';
import { t } from '../messages';

const COVER = art('........ ........ S......S .S....S. ..SSSS.. .S.SS.S. S..SS..S ........');

export interface PlayerPictureProps extends Omit<PixelArtProps, 'art' | 'board'> {
  /** Null is a picture that the owner has hidden for everyone. */
  picture: Picture | null;
  /** The author, once known. */
  seat?: SeatId | null;
}

/** A player's drawing, or a cover if it or its author is hidden on this device. */
export function PlayerPicture({ picture, seat, ...rest }: PlayerPictureProps): VNode {
  if (picture === null || isPictureHidden(picture) || isHidden(seat ?? -1)) {
    return <PixelArt {...rest} art={COVER} label={t.hidden} />;
  }
  return <PixelArt {...rest} board art={picture} />;
}

/** Hides one picture on this device: the only way while its author is secret. */
export function HidePictureButton(props: { picture: Picture; class?: string }): VNode {
  const hidden = isPictureHidden(props.picture);
  return (
    <Button
      variant="ghost"
      class={props.class}
      icon={hidden ? 'eye' : 'eye-off'}
      label={hidden ? t.show : t.hide}
      onClick={() => togglePictureHidden(props.picture)}
    />
  );
}
