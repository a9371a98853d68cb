import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isFavourite, setFavourite, type Artwork } from '../../../storage/gallery';
import { Button, Icon, playSound, toast } from '../../../ui';
import { t } from './messages';

const HOLLOW_HEART = '.##..##. #..##..# #......# #......# .#....#. ..#..#.. ...##... ........';

export interface FavouriteButtonProps extends Artwork {
  class?: string;
}

/** Keeps a picture in this device's gallery, or lets it go again. */
export function FavouriteButton({ class: name, ...artwork }: FavouriteButtonProps): VNode {
  const { picture } = artwork;
  const [known, setKnown] = useState<Record<string, boolean>>({});
  const favourite = known[picture] ?? false;
  useEffect(() => {
    // A tap that comes before storage has answered wins over that answer.
    void isFavourite(picture).then((stored) => setKnown((old) => ({ [picture]: stored, ...old })));
  }, [picture]);

  const toggle = (): void => {
    setKnown({ ...known, [picture]: !favourite });
    playSound(favourite ? 'tap' : 'pop');
    if (!favourite) toast(t.kept, 'success');
    void setFavourite(artwork, !favourite);
  };
  return (
    <Button
      variant="ghost"
      class={name}
      label={t.favourite}
      aria-pressed={favourite}
      onClick={toggle}
    >
      {favourite ? <Icon name="heart" class="pop-in" /> : <Icon rows={HOLLOW_HEART} />}
    </Button>
  );
}
