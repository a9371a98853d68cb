import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Phrase } from '../../../engine';
import { Avatar, Button, Countdown, PlayerName, PlayerPicture } from '../../../ui';
import { playSound, Ranking } from '../../../ui';
import { useShortcuts } from '../../../ui/drawing/useShortcuts';
import { wordingOf } from '../../../ui/phrases';
import { builtInWord, themePhrase } from '../../../pixels/words';
import { Clock, type PhaseProps } from './parts';
import { t } from './messages';

const secondLine = (words: ComponentChildren): VNode => (
  <span class="guesser-line muted">{words}</span>
);

/** While somebody else picks: who draws, who follows, the scores and the latest pictures. */
function Interval({ view, me, player, now }: PhaseProps<'choosing'>): VNode {
  const { artist, nextArtists, recent } = view;
  return (
    <div class="guesser-split guesser-interval">
      <div class="guesser-answer">
        <Avatar player={player(artist)} size="min(9rem, 20cqh)" class="guesser-thinking" />
        <h2>
          {t.isPicking({ player: () => <PlayerName player={player(artist)} />, rest: secondLine })}
        </h2>
        <Clock view={view} now={now} quiet />
        {nextArtists.length > 0 && (
          <p class="guesser-queue">
            <span class="muted">{t.afterThat}</span>
            {nextArtists.map((seat, index) => (
              <PlayerName key={index} player={player(seat)} you={seat === me} avatar />
            ))}
          </p>
        )}
      </div>
      <div class="guesser-table">
        <Ranking ranking={view.ranking} player={player} me={me} />
        {recent.length > 0 && (
          <ul class="guesser-recent" aria-label={t.drawnSoFar}>
            {recent.map(({ turn, artist, picture, word }) => (
              <li key={turn}>
                <PlayerPicture picture={picture} seat={artist} />
                {word && wordingOf(word)}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

/** The theme tells the artist which crane or which bat is meant. */
function About({ name }: { name: Phrase }): VNode | null {
  const word = builtInWord(name);
  if (!word) return null;
  return (
    <small class="muted">
      {t.settings.difficulty.options[word.difficulty]} · {wordingOf(themePhrase(word.theme))}
    </small>
  );
}

export function Choosing(props: PhaseProps<'choosing'>): VNode {
  const { view, me, now, send } = props;
  const isArtist = view.artist === me;
  const choices = view.offer.map((_, index) => () => {
    playSound('tap');
    void send({ type: 'choose', index });
  });
  useShortcuts({ 1: choices[0], 2: choices[1], 3: choices[2] });
  useEffect(() => playSound(isArtist ? 'go' : 'pop'), []);
  if (!isArtist) return <Interval {...props} />;
  return (
    <div class="guesser-centre">
      <h2>{t.pickWord}</h2>
      <div class="guesser-offer">
        {view.offer.map((name, index) => (
          <div key={index} class="pop-in">
            <Button variant="brand" size="lg" onClick={choices[index]}>
              {wordingOf(name)}
            </Button>
            <About name={name} />
          </div>
        ))}
      </div>
      <Clock view={view} now={now} />
    </div>
  );
}

export function GetReady({ view, player, now }: PhaseProps<'countdown'>): VNode {
  return (
    <Countdown endsAt={view.endsAt} now={now}>
      {view.word ? (
        <h2>
          <span class="guesser-line muted">{t.draw}</span>
          <span class="guesser-word guesser-word-large">{wordingOf(view.word)}</span>
        </h2>
      ) : (
        <h2 class="guesser-next">
          {t.drawsNext({
            player: () => <PlayerName player={player(view.artist)} avatar />,
            rest: secondLine,
          })}
        </h2>
      )}
    </Countdown>
  );
}
