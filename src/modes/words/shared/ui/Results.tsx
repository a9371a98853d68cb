import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Placing } from '../../../../engine';
import { Button, Icon, usePages } from '../../../../ui';
import { CellPicture, SoundButton } from '../../../../kit/media/ui';
import { Results, resultText } from '../../../../kit/results/ui';
import type { MissedWord } from '../model/view';
import { useSettled } from './parts/helpers';
import type { Finale, Props, WordScreens } from './parts/contract';
import { Practice } from './Practice';
import { Answer, Spelled } from './question/Spelled';
import { t } from './messages';
import './results.css';

/** More letters than fit two lines of a column on a phone. */
const LONG_PROMPT = 22;

const promptOf = ({ cue }: MissedWord): string =>
  cue.kind === 'order' && !cue.prompt ? cue.tiles.join(' / ') : cue.prompt;

function Missed(word: MissedWord): VNode {
  const { picture, sound } = word.cue;
  const text = promptOf(word);
  return (
    <>
      {picture && <CellPicture picture={picture} />}
      <Spelled text={text} lang={word.from} />
      {sound && !text && <SoundButton sound={sound} />}
    </>
  );
}

function MissedWords(props: Props & Pick<Finale, 'missedTitle' | 'onPractise'>): VNode {
  const { view, me, tv, missedTitle, onPractise } = props;
  const [isPractising, setPractising] = useState(false);
  const { missed } = view.results!;
  const title = missedTitle ?? (me === null ? t.hardest : t.missed);
  const list = usePages<HTMLDListElement>(missed.length);
  return (
    <div class="words-missed">
      <header>
        <h3>{title}</h3>
        {!tv && (
          <Button size="sm" variant="action" onClick={onPractise ?? (() => setPractising(true))}>
            {t.practise}
          </Button>
        )}
      </header>
      {isPractising && <Practice words={missed} onClose={() => setPractising(false)} />}
      <dl ref={list} tabIndex={0}>
        {missed.map((word) => (
          <div data-long={promptOf(word).length > LONG_PROMPT}>
            <dt>
              <Missed {...word} />
            </dt>
            <dd>
              <Answer solution={word.solution} lang={word.to} silent={tv} />
            </dd>
          </div>
        ))}
      </dl>
      {me !== null && !view.alone && !props.isLent && <p class="muted">{t.toReview}</p>}
    </div>
  );
}

export function WordResults({ screens, ...props }: Props & { screens: WordScreens }): VNode {
  const { view, result } = props;
  const { ranking, own, missed } = view.results!;
  const { missedTitle, onPractise, ...finale } = screens.finale?.(props) ?? {};
  const detail = ({ seat }: Placing): VNode => {
    const { score, timeMs } = ranking.find((row) => row.seat === seat)!;
    return (
      <>
        <Icon name="star" /> {score}{' '}
        {timeMs > 0 && <small>· {t.seconds({ seconds: timeMs / 1000 })}</small>}
      </>
    );
  };
  // An anonymous game's ranking has only its head, so it cannot tell the place or the number of players.
  const isBeaten = own && own.place > 1 && !!result?.winners?.length;
  const ownPlace = isBeaten && resultText.yourPlace({ place: own.place, all: view.players.length });
  return (
    <div class={`words-ending words-${screens.id}`} data-settled={useSettled(view.step)}>
      <Results
        // A run alone has no last screen, since its results wait for the player.
        screen={{ ...props, result: result ?? { ranking, since: 0, until: Infinity } }}
        note={view.anonymous ? ownPlace : undefined}
        story={missed.length === 0 && (own?.asked ?? view.number) > 0 && t.noneMissed}
        detail={detail}
        extra={
          missed.length > 0 && {
            name: t.words,
            icon: 'book',
            content: <MissedWords {...props} missedTitle={missedTitle} onPractise={onPractise} />,
          }
        }
        {...finale}
      />
    </div>
  );
}
