import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Localised, Placing, SeatId } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import { keepPodium, type KeptPodium } from '../../../storage/gallery';
import { Button, isHidden, isPictureHidden, nameOf, type Person } from '../../../ui';
import { podiumImage } from './images';
import { offerImage } from './sharing';
import { strings } from './strings';

export interface PodiumCardButtonProps {
  matchId: string;
  /** The prompt, or the mode's name. */
  title: Localised;
  /** Best first; the first three are used. A picture is null if the owner has hidden it. */
  ranking: readonly (Placing & { picture: Picture | null })[];
  player(id: SeatId): Person;
  class?: string;
}

/** Shares or saves the podium as an image. Showing the button keeps the podium in the gallery. */
export function PodiumCardButton(props: PodiumCardButtonProps): VNode {
  const { matchId, title, ranking, player } = props;
  const steps = ranking.slice(0, 3).map(({ seat, place, picture }) => ({
    place,
    name: nameOf(player(seat)) + (player(seat).bot ? ' (Bot)' : ''),
    picture: picture === null || isHidden(seat) || isPictureHidden(picture) ? null : picture,
  }));
  const podium: KeptPodium = {
    matchId,
    title: { en: title.en, de: title.de },
    steps,
    keptAt: Date.now(),
  };
  useEffect(() => {
    if (steps.length > 0) void keepPodium(podium);
  }, [matchId, JSON.stringify(steps)]);
  return (
    <Button
      size="sm"
      icon="download"
      class={props.class}
      onClick={() => offerImage(podiumImage(podium), 'share')}
    >
      {strings().podiumCard}
    </Button>
  );
}
