import type { VNode } from 'preact';
import { Avatar, classes, Countdown, Icon, PlayerName } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import { TypedLine, Waiting } from '../../../kit/phases/ui';
import type { PhaseProps } from './parts';
import { strings } from './strings';

export function GetReady({ view, now }: PhaseProps<'countdown'>): VNode {
  const { endsAt, round, rounds, prompt } = view;
  const t = strings();
  return (
    <Countdown
      endsAt={endsAt}
      now={now}
      label={rounds > 1 ? t.round(round + 1, rounds) : undefined}
    >
      <h2>{prompt ? `${t.secret}. ${t.keepSecret}` : t.theyDraw}</h2>
      {prompt && (
        <p class="bluff-plaque pop-in">
          <TypedLine line={prompt} />
        </p>
      )}
    </Countdown>
  );
}

/** A wall with a frame for each artist. A curtain falls over it when the picture is in. */
function Vernissage({ view, player }: PhaseProps<'drawing'>): VNode {
  const { artists, submitted } = view.drawing;
  const columns = artists.length > 4 ? Math.max(3, Math.ceil(artists.length / 3)) : artists.length;
  return (
    <ul
      class="bluff-vernissage"
      style={{ '--columns': columns, '--rows': Math.ceil(artists.length / columns) }}
      aria-label={strings().artists}
    >
      {artists.map((seat) => (
        <li key={seat}>
          <div class={classes('bluff-frame', submitted.includes(seat) && 'bluff-veiled')}>
            <Avatar player={player(seat)} size="55%" />
            <Icon name={submitted.includes(seat) ? 'check' : 'pencil'} />
          </div>
          <PlayerName player={player(seat)} />
        </li>
      ))}
    </ul>
  );
}

export function Drawing(props: PhaseProps<'drawing'>): VNode {
  const { drawing, prompt } = props.view;
  const { mine, artists, submitted } = drawing;
  const t = strings();
  if (!mine || mine.submitted) {
    return (
      <Waiting
        screen={props}
        heading={mine ? t.handedIn : t.theyDraw}
        done={submitted.length}
        all={artists.length}
      >
        <Vernissage {...props} />
      </Waiting>
    );
  }
  const header = (
    <h2 class="bluff-task">
      <Icon name="lock" label={t.secret} /> <TypedLine line={prompt} />
    </h2>
  );
  return <DrawingStage {...props} drawing={drawing} header={header} />;
}
