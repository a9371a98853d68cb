import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { fromCells } from '../../../pixels';
import { Button, Icon, language, PlayerName, PlayerPicture } from '../../../ui';
import { playSound, Ranking, TextField } from '../../../ui';
import { useKeptText } from '../../../ui/drawing/useDraft';
import { Feed, Moderation } from './Feed';
import { Blanks, Clock, ScoreStrip, type PhaseProps } from './parts';
import { useAboveKeyboard } from '../../../ui/base/useAboveKeyboard';
import { wordingOf } from '../../../ui/phrases';
import { t } from './messages';

type Props = PhaseProps<'guessing'>;

function GuessField({ view, matchId, send }: Props): VNode {
  const [text, setText] = useKeptText(matchId, view.turn);
  const input = useRef<HTMLInputElement>(null);
  const focus = (): void => input.current?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);

  const guess = async (typed: string): Promise<void> => {
    focus();
    if (typed.trim() === '') return;
    setText('');
    playSound('tap');
    const refusal = await send({ type: 'guess', text: typed.trim() });
    if (refusal && input.current?.value === '') setText(typed);
  };
  return (
    <>
      <TextField
        label={t.yourGuess}
        hideLabel
        clear
        placeholder={t.yourGuess}
        autocapitalize="off"
        enterKeyHint="send"
        inputRef={input}
        value={text}
        onValue={setText}
        onEnter={guess}
      />
      <Button variant="primary" onClick={() => guess(text)}>
        {t.send}
      </Button>
    </>
  );
}

/** The screen of everyone but the artist. */
export function Guessing(props: Props): VNode {
  const { view, me, tv, player, now } = props;
  const room = useAboveKeyboard();
  const mine = view.solved.find(({ seat }) => seat === me);
  const lang = language.value in view.masks ? language.value : 'en';
  const mask = view.masks[lang]!;
  const artist = player(view.artist);
  useEffect(() => playSound('pop'), [mask.join(), view.close]);

  const hasSolved = (seat: number): boolean => view.solved.some((solve) => solve.seat === seat);
  const guessers = view.ranking.filter(
    ({ seat }) => seat !== view.artist && (hasSolved(seat) || player(seat).presence !== 'left'),
  );
  return (
    <div ref={room} class="guesser-room">
      <div class="guesser-play">
        <div class="guesser-head">
          {view.word ? (
            <h2 class="guesser-word pop-in">{wordingOf(view.word)}</h2>
          ) : (
            <Blanks mask={mask} isRightToLeft={view.rightToLeft.includes(lang)} />
          )}
          <Clock view={view} now={now} quiet={me === null || !!mine} />
        </div>
        <div class="guesser-easel">
          <PlayerPicture picture={fromCells(view.canvas)} seat={view.artist} label={t.canvas} />
        </div>
        <div class="guesser-talk">
          <ScoreStrip {...props} />
          <p class="guesser-artist">
            <Icon name="pencil" />
            {artist.presence === 'away' ? t.artistAway : <PlayerName player={artist} />}
          </p>
          <Feed {...props} />
        </div>
        <Ranking
          class="guesser-scores"
          ranking={view.ranking}
          player={player}
          me={me}
          detail={({ seat, score }) => (
            <>
              {seat === view.artist && <Icon name="pencil" />}
              {hasSolved(seat) && <Icon name="check" class="guesser-hit pop-in" />} {score}
            </>
          )}
        />
        <div class="guesser-entry">
          {me === null ? (
            <p class="guesser-note">
              {t.solved({ count: view.solved.length, all: guessers.length })}
              {!tv && <span class="guesser-line muted">{t.watching}</span>}
            </p>
          ) : mine ? (
            <p class="guesser-note guesser-success pop-in" role="status">
              <Icon name="check" /> {t.youGotIt({ points: mine.points })}
            </p>
          ) : (
            <GuessField {...props} />
          )}
          <Moderation {...props} />
        </div>
      </div>
    </div>
  );
}
