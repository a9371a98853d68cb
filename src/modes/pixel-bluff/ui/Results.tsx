import type { VNode } from 'preact';
import { Icon, say } from '../../../ui';
import { Finale } from '../../shared/scenes/ui';
import { Showcase } from '../../shared/ui';
import { card } from '../card';
import type { PhaseProps } from './parts';
import { strings } from './strings';

export function Results(props: PhaseProps<'results'>): VNode {
  const { view, me, isOwner, player, send } = props;
  const t = strings();
  if (view.exhibits.length === 0) {
    return (
      <div class="scene-empty">
        <Icon name="picture" />
        <h2>{t.nothing}</h2>
        <p class="muted">{t.nothingHint}</p>
      </div>
    );
  }
  const items = view.exhibits.map(({ artist, picture, title }, id) => ({
    id,
    seat: artist,
    picture,
    title: title ?? card.name,
    caption: title ? say(title) : t.hidden,
  }));
  const hide = (exhibit: number, hidden: boolean): unknown =>
    send({ type: 'hide-picture', exhibit, hidden });
  return (
    <Finale
      screen={props}
      title={card.name}
      pictureOf={(artist) => items.find(({ seat }) => seat === artist)?.picture ?? null}
    >
      <Showcase items={items} me={me} player={player} onHide={isOwner ? hide : undefined} />
    </Finale>
  );
}
