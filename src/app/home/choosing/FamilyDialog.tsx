import type { VNode } from 'preact';
import { classes, Icon, labelled, Modal } from '../../../ui';
import { features, type HomeLink } from '../../../shell/feature';
import type { Family, Game } from '../../../shell/modes/families';
import { HowTo } from '../../../shell/modes/HowTo';
import { modeIfLoaded } from '../../../shell/modes/modes';
import { ModeTile } from '../../../shell/modes/ModeTile';
import { modeName } from '../../../shell/modes/names';
import { gameAddress, gameWords } from '../../../shell/modes/variants';
import { t } from './messages';
import './choosing.css';

function waysToPlay(game: Game): HomeLink[] {
  const href = gameAddress('new', game);
  const { menuLink } = gameWords(game);
  const ways: (HomeLink | false)[] = [
    game.seats.max > 1
      ? { href, icon: 'people', name: t.withFriends }
      : { href, icon: 'play', name: t.play },
    ...features
      .flatMap((feature) => feature.wayToPlay?.(game) || [])
      .map(({ page, ...way }) => ({ ...way, href: gameAddress(page, game) })),
    !!menuLink && { href: `${href}/menu`, icon: 'chart', name: menuLink },
  ];
  return ways.filter((way) => !!way);
}

/** What is behind a poster: each game of the family, with its ways to play. */
export function FamilyDialog({ family, onClose }: { family: Family; onClose(): void }): VNode {
  const { id, games } = family;
  const ui = games.length === 1 && modeIfLoaded(games[0].id)?.ui;
  return (
    <Modal
      title={modeName(id)}
      class={classes('family', games.length === 1 && 'family-of-one')}
      onClose={onClose}
    >
      {games.map((game) => (
        <div key={game.variant ?? game.id} class="family-game">
          <div class="mode-tile">
            <ModeTile card={game} />
          </div>
          <div class="button-row">
            {waysToPlay(game).map(({ href, icon, name }, index) => (
              <a
                key={href}
                class={classes('btn btn-sm', index === 0 && 'btn-primary')}
                href={href}
                aria-label={labelled(name, gameWords(game).name)}
              >
                <Icon name={icon} />
                {name}
              </a>
            ))}
          </div>
        </div>
      ))}
      {ui && <HowTo ui={ui} />}
    </Modal>
  );
}
