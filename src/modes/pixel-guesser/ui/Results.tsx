import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isValidPicture } from '../../../pixels';
import { asItCounts, Button, Confetti, playSound, Podium, Ranking, say, Timer } from '../../../ui';
import { Showcase, type ShowcaseItem } from '../../shared/ui';
import type { Drawn } from '../view';
import type { PhaseProps } from './parts';
import { strings } from './strings';

function itemsOf({ turn, artist, word, picture }: Drawn): ShowcaseItem[] {
  if (!word || (picture && !isValidPicture(picture))) return [];
  return [{ id: turn, seat: artist, picture, title: word, caption: say(word) }];
}

export function Results(props: PhaseProps<'pixelguesser-results'>): VNode {
  const { view, me, tv, isOwner, player, now, send } = props;
  const { startedAt, endsAt } = view;
  const ranking = asItCounts(view.ranking, player);
  const items = view.gallery.flatMap(itemsOf);
  // With up to three players the podium is the whole ranking.
  const [showsGallery, setShowsGallery] = useState(ranking.length <= 3 && items.length > 0);
  const hasWon = ranking.some(({ seat, place, score }) => seat === me && place === 1 && score > 0);
  const t = strings();
  useEffect(() => playSound(hasWon || me === null ? 'win' : 'reveal'), []);

  const hide = (turn: number, hidden: boolean) => send({ type: 'hide-drawing', turn, hidden });
  return (
    <div class="guesser-split guesser-results">
      <Confetti />
      <div class="guesser-answer">
        <h2 class="guesser-word">{hasWon ? t.youWon : t.results}</h2>
        <Podium ranking={ranking} player={player} me={me} />
      </div>
      <div class="guesser-table">
        {showsGallery ? (
          <Showcase items={items} me={me} player={player} onHide={isOwner ? hide : undefined} />
        ) : (
          <Ranking ranking={ranking} player={player} me={me} />
        )}
        <div class="guesser-entry">
          <Timer endsAt={endsAt} now={now} totalMs={endsAt - startedAt} quiet />
          {!tv && items.length > 0 && (
            <Button
              size="sm"
              icon={showsGallery ? 'trophy' : 'picture'}
              onClick={() => setShowsGallery(!showsGallery)}
            >
              {showsGallery ? t.ranking : t.gallery}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
