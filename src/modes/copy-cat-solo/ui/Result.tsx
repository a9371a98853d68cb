import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { byMerit } from '../../../pixels/compare';
import { Badge, Button, Confetti } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { CopyLayout, MarkedCopy, Original, percent } from '../../../kit/copying/ui';
import { bestOf, STREAK_ACCURACY, streaksOf, wasPlayed, type Score } from '../history';
import type { Action, ViewOf } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { HistoryDialog } from './History';
import { readAttempts } from './shelves';
import { t } from './messages';

function praise(accuracy: number): string {
  if (accuracy === 100) return t.perfect;
  return accuracy >= 90 ? t.great : accuracy >= STREAK_ACCURACY ? t.good : t.poor;
}

function Records({ earlier, score }: { earlier: Score[]; score: Score }): VNode {
  const best = bestOf(earlier, score.level, score.strict);
  const isBest = score.accuracy > 0 && (!best || byMerit(score, best) < 0);
  const streak = streaksOf([...earlier, score]).current;
  return (
    <>
      <Badge tone={isBest ? 'success' : 'neutral'} icon="trophy" class="pop-in">
        {isBest ? t.newBest : best ? t.best({ accuracy: percent(best.accuracy) }) : t.noBest}
      </Badge>
      <Badge tone={streak > 0 ? 'brand' : 'neutral'} icon="bolt" class="pop-in">
        {t.streak({ rounds: streak })}
      </Badge>
    </>
  );
}

export function Result(screen: ScreenProps<ViewOf<'copycat-result'>, Action>): VNode {
  const { view, matchId, send } = screen;
  const { reference, copy, round, level, strict } = view;
  const [earlier, setEarlier] = useState<Score[] | null>(null);
  useEffect(() => void readAttempts({ matchId, round }).then(setEarlier), [matchId, round]);
  const [showsHistory, setShowsHistory] = useState(false);
  const score = { ...copy, picture: copy.picture!, level, strict };
  const isGood = copy.accuracy >= STREAK_ACCURACY;
  return (
    <>
      <CopyLayout
        class="solo-result"
        sound={copy.accuracy === 100 ? 'win' : isGood ? 'correct' : 'reveal'}
      >
        <div class="solo-verdict">
          <h2 class="copy-verdict">{wasPlayed(score) ? praise(copy.accuracy) : t.notPlayed}</h2>
          <div class="solo-records">{earlier && <Records earlier={earlier} score={score} />}</div>
        </div>
        <div class="solo-pictures">
          <Original picture={reference.picture}>
            <p class="copy-subject">{wordingOf(reference.title)}</p>
          </Original>
          <MarkedCopy
            reference={reference.picture}
            copy={copy}
            name={t.yourCopy}
            label={t.yourCopy}
            winner={isGood}
          />
        </div>
        <div class="solo-next">
          <Button variant="primary" size="lg" icon="play" onClick={() => send({ type: 'again' })}>
            {t.again}
          </Button>
          <div class="solo-others">
            <Button icon="chart" onClick={() => setShowsHistory(true)}>
              {t.history}
            </Button>
            <Button icon="gear" onClick={() => send({ type: 'finish' })}>
              {t.level}
            </Button>
          </div>
        </div>
      </CopyLayout>
      {showsHistory && <HistoryDialog onClose={() => setShowsHistory(false)} />}
      {copy.accuracy === 100 && <Confetti />}
    </>
  );
}
