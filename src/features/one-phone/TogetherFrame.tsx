import type { VNode } from 'preact';
import { Frame, type FrameProps } from '../../shell/frame/Frame';
import { Icon } from '../../ui';
import { t } from './messages';

type Props = Pick<FrameProps, 'mode' | 'phase' | 'players' | 'isPaused' | 'detail' | 'children'> &
  Partial<Pick<FrameProps, 'buttons'>>;

export const TogetherFrame = ({ buttons, ...props }: Props): VNode => (
  <Frame
    {...props}
    context={null}
    buttons={buttons}
    notices={null}
    exit={
      <a class="btn btn-ghost" href="#/together" aria-label={t.games}>
        <Icon name="back" />
      </a>
    }
  />
);
