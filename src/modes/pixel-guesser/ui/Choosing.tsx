import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar, Button, Countdown, PlayerName, playSound, say } from '../../../ui';
import { useShortcuts } from '../../../ui/drawing/useShortcuts';
import { Clock, type PhaseProps } from './parts';
import { strings } from './strings';

export function Choosing({ view, me, player, now, send }: PhaseProps<'choosing'>): VNode {
  const isArtist = view.artist === me;
  const t = strings();
  const choices = view.offer.map((_, index) => () => {
    playSound('tap');
    void send({ type: 'choose', index });
  });
  useShortcuts({ 1: choices[0], 2: choices[1], 3: choices[2] });
  useEffect(() => playSound(isArtist ? 'go' : 'pop'), []);
  return (
    <div class="guesser-centre">
      {isArtist ? (
        <>
          <h2>{t.pickWord}</h2>
          <div class="guesser-offer">
            {view.offer.map((name, index) => (
              <Button key={index} variant="brand" size="lg" class="pop-in" onClick={choices[index]}>
                {say(name)}
              </Button>
            ))}
          </div>
        </>
      ) : (
        <>
          <Avatar player={player(view.artist)} size="min(9rem, 32cqh)" class="guesser-thinking" />
          <h2>
            <PlayerName player={player(view.artist)} tag={false} />
            <span class="guesser-line muted">{t.isPicking}</span>
          </h2>
        </>
      )}
      <Clock view={view} now={now} quiet={!isArtist} />
    </div>
  );
}

export function GetReady({ view, player, now }: PhaseProps<'countdown'>): VNode {
  const t = strings();
  return (
    <Countdown endsAt={view.endsAt} now={now}>
      {view.word ? (
        <h2>
          <span class="guesser-line muted">{t.draw}</span>
          <span class="guesser-word guesser-word-large">{say(view.word)}</span>
        </h2>
      ) : (
        <h2 class="guesser-next">
          <PlayerName player={player(view.artist)} tag={false} avatar />
          <span class="guesser-line muted">{t.drawsNext}</span>
        </h2>
      )}
    </Countdown>
  );
}
