// The phases in which players do something: draw, lie and pick.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Badge, classes, Countdown, Icon, playSound } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { DrawingScreen } from '../../../kit/drawing/ui';
import { Checklist, useElapsed, Waiting } from '../../../kit/phases/ui';
import { useVote } from '../../../kit/voting/ui';
import { LineForm, TypedLine } from '../../../kit/writing/ui';
import { Hall, Painting, pictureNumber, Plaque, type PhaseProps } from './Hall';
import { Likes } from './Likes';
import { t } from './messages';

const UNVEILING_MS = 1500;
/** With more titles a wide screen sets them in two columns. */
const MOST_AT_FULL_SIZE = 6;

export function GetReady({ view, now }: PhaseProps<'countdown'>): VNode {
  const { endsAt, round, rounds, prompt } = view;
  const label = rounds > 1 ? t.round({ round: round + 1, rounds }) : undefined;
  return (
    <Countdown endsAt={endsAt} now={now} label={label}>
      <h2>{prompt ? t.keepSecret : t.theyDraw}</h2>
      {prompt && <Plaque line={prompt} class="pop-in" />}
    </Countdown>
  );
}

/** A frame for each player, which is veiled when they are done. */
function Frames(screen: PhaseProps<'drawing' | 'lying'>): VNode {
  const { asked } = screen.view;
  const columns = asked.length > 4 ? Math.max(3, Math.ceil(asked.length / 3)) : asked.length;
  const style = { '--columns': columns, '--rows': Math.ceil(asked.length / columns) };
  return <Checklist screen={screen} class="bluff-artists" style={style} aria-label={t.artists} />;
}

export function Drawing(screen: PhaseProps<'drawing'>): VNode {
  const { drawing, prompt } = screen.view;
  const task = (
    <h2 class="bluff-task">
      <Icon name="lock" label={t.secret} /> <TypedLine line={prompt} />
    </h2>
  );
  return (
    <DrawingScreen screen={screen} task={task}>
      <Waiting screen={screen} heading={drawing.mine ? t.handedIn : t.theyDraw}>
        <Frames {...screen} />
      </Waiting>
    </DrawingScreen>
  );
}

export function Lying(screen: PhaseProps<'lying'>): VNode {
  const { view, me, now, send } = screen;
  const { done, written } = view;
  const share = useElapsed(view.startsAt, now, UNVEILING_MS) / UNVEILING_MS;
  useEffect(() => playSound(done.length > 0 ? 'pop' : 'reveal'), [done.length]);

  if (me === null && view.atOnce > 1) {
    return (
      <Waiting screen={screen} heading={t.theyLieAtOnce({ count: view.atOnce })}>
        <Frames {...screen} />
      </Waiting>
    );
  }
  if (me !== null && view.asked.includes(me) && !done.includes(me)) {
    return (
      <LineForm
        {...screen}
        task={t.lie}
        language={view.language}
        standIn={{ label: t.borrow, note: t.halfPoints, send: () => send({ type: 'borrow' }) }}
        placeholder={t.example}
        onSend={(text) => send({ type: 'write', text })}
      >
        <Painting screen={screen} share={share} />
        {view.leftOut && <TooFewCells />}
      </LineForm>
    );
  }
  const heading = me === null ? t.theyLie : me === view.artist ? t.yours : t.lied;
  return (
    <Hall screen={screen} heading={heading} timer="quiet" share={share} foot={pictureNumber(view)}>
      {written && <Plaque line={written} />}
      <Checklist screen={screen} class="bluff-liars" />
    </Hall>
  );
}

export function Picking(screen: PhaseProps<'picking'>): VNode {
  const { titles, mayVote, isAuthor } = screen.view;
  const { choice, isOpen, vote } = useVote(screen);
  useEffect(() => playSound('go'), []);
  const question = isAuthor
    ? t.youWroteIt
    : screen.me === null && !screen.tv
      ? t.pickForFun
      : t.pick;
  const hasMany = titles.length > MOST_AT_FULL_SIZE;
  return (
    <Hall
      screen={screen}
      heading={!mayVote ? t.youKnow : choice === null ? question : t.picked}
      timer={isOpen ? 'urgent' : 'quiet'}
      titles={titles}
      foot={!isOpen && <Checklist screen={screen} class="bluff-pickers" />}
    >
      <ul
        class={classes('phase-list bluff-titles', hasMany && 'bluff-many')}
        aria-label={t.titles}
        tabIndex={0}
      >
        {titles.map(({ id, text, isMine }) => (
          <li key={id} style={{ '--order': id }}>
            <button
              type="button"
              class={classes('bluff-plaque', (isMine || !text) && 'bluff-dull')}
              aria-pressed={id === choice}
              disabled={!isOpen || isMine || !text}
              onClick={() => vote(id)}
            >
              {id === choice && <Icon name="check" />}
              <TypedLine line={text} />
              {isMine && <Badge>{t.yourLie}</Badge>}
            </button>
            {text && !isMine && !screen.tv && <Likes screen={screen} title={titles[id]!} />}
          </li>
        ))}
      </ul>
    </Hall>
  );
}
