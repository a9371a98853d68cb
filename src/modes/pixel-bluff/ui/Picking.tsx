import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Badge, classes, Icon, playSound } from '../../../ui';
import { TypedLine } from '../../../kit/phases/ui';
import { Faces, Hall, type PhaseProps } from './parts';
import { strings } from './strings';
import { onPlaque } from './plaque';

/** With more titles a wide screen sets them in two columns. */
const MOST_AT_FULL_SIZE = 6;

export function Picking(props: PhaseProps<'picking'>): VNode {
  const { view, me, tv, player, send } = props;
  // It answers a tap at once, and spectators share one view that cannot tell them their pick.
  const [tapped, setTapped] = useState<number | null>(null);
  const picked = view.picked ?? tapped;
  const knows = me !== null && !view.asked.includes(me);
  const mayPick = !tv && !knows && picked === null;
  const t = strings();
  useEffect(() => playSound('go'), []);

  const pick = async (title: number): Promise<void> => {
    setTapped(title);
    playSound('submit');
    if (await send({ type: 'vote', entry: title })) setTapped(null);
  };
  const asking = me === null && !tv ? t.pickForFun : t.pick;
  return (
    <Hall
      screen={props}
      heading={knows ? t.youKnow : picked === null ? asking : t.picked}
      timer={mayPick ? 'urgent' : 'quiet'}
      titles={view.titles.map(({ text }, id) => ({ id, text }))}
      footer={!mayPick && <Faces asked={view.asked} done={view.done} player={player} />}
    >
      <ul
        class={classes('bluff-titles', view.titles.length > MOST_AT_FULL_SIZE && 'bluff-many')}
        aria-label={t.titles}
        tabIndex={0}
      >
        {view.titles.map(({ text, isMine }, title) => (
          <li key={title} style={{ '--order': title }}>
            <button
              type="button"
              class={classes('bluff-plaque', (isMine || !text) && 'bluff-dull')}
              aria-pressed={title === picked}
              disabled={!mayPick || isMine || !text}
              onClick={() => pick(title)}
            >
              {title === picked && <Icon name="check" />}
              <TypedLine line={onPlaque(text)} />
              {isMine && <Badge>{t.yourLie}</Badge>}
            </button>
          </li>
        ))}
      </ul>
    </Hall>
  );
}
