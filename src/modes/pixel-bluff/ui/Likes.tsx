import type { VNode } from 'preact';
import { wordingOf } from '../../../ui/phrases';
import type { ScreenProps } from '../../../kit/screens';
import { Hearts } from '../../../kit/voting/ui/Hearts';
import type { Action } from '../state';
import type { Choice } from '../view';
import { t } from './messages';

interface LikesProps {
  screen: Pick<ScreenProps<unknown, Action>, 'send' | 'tv'>;
  /** It has no `likes` while they are secret. */
  title: Choice & { likes?: number };
}

export function Likes({ screen, title }: LikesProps): VNode {
  const { id, text, isMine, isLiked, likes } = title;
  const giving = text &&
    !isMine &&
    !screen.tv && {
      label: t.like({ title: wordingOf(text) }),
      isGiven: isLiked,
      send: () => screen.send({ type: 'like', entry: id }),
    };
  return <Hearts count={likes} label={t.likes({ count: likes ?? 0 })} giving={giving || null} />;
}
