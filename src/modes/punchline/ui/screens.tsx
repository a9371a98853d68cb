// What comes before and after the stage.
import type { VNode } from 'preact';
import { Countdown, isHidden, PixelArt } from '../../../ui';
import { HideButton } from '../../../kit/hiding/ui';
import { Checklist, Waiting } from '../../../kit/phases/ui';
import { Results } from '../../../kit/results/ui';
import { LineForm } from '../../../kit/writing/ui';
import { potOf } from '../bouts';
import { card } from '../card';
import { isLastRound } from '../state';
import { t } from './messages';
import { Line } from './Stage';
import { creditOf, promptIn, roundOf, type PhaseProps } from './words';

export function Curtain({ view, now }: PhaseProps<'countdown'>): VNode {
  const isLast = isLastRound(view);
  const points = potOf(view.round, isLast);
  return (
    <div class="club-curtain">
      <Countdown endsAt={view.endsAt} now={now} label={roundOf(view)}>
        <h2 class="club-sign">{isLast ? t.oneForAll({ points }) : t.twoEach({ points })}</h2>
      </Countdown>
    </div>
  );
}

export function Writing(screen: PhaseProps<'writing'>): VNode {
  const { view, send } = screen;
  const { prompts, written, language } = view;
  const turn = written.length;
  if (!prompts[turn]) {
    return (
      <Waiting screen={screen} heading={turn > 0 ? t.handedIn : t.theyWrite}>
        <div class="phase-list club-backstage" tabIndex={0}>
          {written.map((text, at) => (
            <p key={at} class="club-card pop-in">
              <Line text={text} language={language} />
            </p>
          ))}
          <Checklist screen={screen} class="checklist-tiles" aria-label={t.comedians} />
        </div>
      </Waiting>
    );
  }
  return (
    <LineForm
      {...screen}
      key={turn}
      turn={turn}
      task={promptIn(prompts[turn], screen).text}
      language={language}
      placeholder={t.placeholder}
      onSend={(text) => send({ type: 'write', text, turn })}
      standIn={{ label: t.stock, note: t.halved, send: () => send({ type: 'stock', turn }) }}
    >
      <PixelArt art={card.art} />
      <p>{isLastRound(view) ? t.lastRound : t.turn({ turn: turn + 1, turns: prompts.length })}</p>
    </LineForm>
  );
}

export function ClubResults(screen: PhaseProps<'results'>): VNode {
  const { best, tooFew, language } = screen.view;
  const content = best.map(({ id, prompt, line, authors }, at) => (
    <figure key={at} class="club-best">
      {prompt && <p>{promptIn(prompt, screen).text}</p>}
      <p class="club-card">
        <Line text={line} language={language} seat={authors.find(isHidden)} />
      </p>
      <figcaption>
        <span class="club-authors" data-shortens>
          {creditOf(authors, screen)}
        </span>
        <HideButton screen={screen} kind="line" id={id} hidden={line === null} />
      </figcaption>
    </figure>
  ));
  return (
    <Results
      screen={screen}
      story={tooFew && t.tooFew}
      extra={best.length > 0 && { name: t.best, icon: 'star', content }}
    />
  );
}
