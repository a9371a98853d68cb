import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar, classes, Icon, language, nameOf, playSound } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { LineForm, TypedLine, useElapsed } from '../../../kit/phases/ui';
import { Hall, Painting, type PhaseProps } from './parts';
import { strings } from './strings';

const UNVEILING_MS = 1500;

export function Lying(props: PhaseProps<'lying'>): VNode {
  const { view, me, now, player, send } = props;
  const { asked, done, written } = view;
  const share = useElapsed(view.startsAt, now, UNVEILING_MS) / UNVEILING_MS;
  const t = strings();
  useEffect(() => playSound(done.length > 0 ? 'pop' : 'reveal'), [done.length]);

  if (me !== null && !written) {
    return (
      <LineForm
        {...props}
        task={view.language && view.language !== language.value ? t.lieIn(view.language) : t.lie}
        placeholder={t.example}
        onSend={(text) => send({ type: 'write', text, language: language.value })}
      >
        <Painting {...props} share={share} />
        {view.leftOut && <TooFewCells />}
      </LineForm>
    );
  }
  const heading = me === null ? t.theyLie : me === view.artist ? t.yours : t.lied;
  return (
    <Hall
      screen={props}
      heading={heading}
      timer="quiet"
      share={share}
      footer={t.picture(view.exhibit + 1, view.exhibitCount)}
    >
      {written && (
        <p class="bluff-plaque">
          <TypedLine line={written} />
        </p>
      )}
      <p class="bluff-blanks">
        {asked.map((seat) => (
          <span key={seat} class={classes(done.includes(seat) && 'bluff-engraved')}>
            <Avatar player={player(seat)} />
            <bdi data-shortens>{nameOf(player(seat))}</bdi>
            <Icon name={done.includes(seat) ? 'check' : 'pencil'} />
          </span>
        ))}
      </p>
    </Hall>
  );
}
