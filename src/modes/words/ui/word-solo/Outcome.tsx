import type { VNode } from 'preact';
import { Badge, Button } from '../../../../ui';
import { KnownWords } from '../../../../ui/words/KnownWords';
import type { SoloView } from '../../word-solo';
import type { Props } from '../look';
import { studyNext } from './Menu';
import { soloStrings } from './strings';
import { useSoloWords } from './words';

/** Under a run's results: the best score on its course, or how far Study has come. */
export function Outcome({ view, matchId, send }: Props<SoloView>): VNode | null {
  const t = soloStrings();
  const { solo } = useSoloWords();
  if (!solo) return null;
  const { course, kind } = view.show;

  if (course === null) {
    const hasMore = kind === 'study' && solo.rows.some(({ knowledge }) => knowledge !== 'known');
    const goOn = (): void => {
      studyNext.value = 'round';
      void send({ type: 'finish' });
    };
    return (
      <div class="study-outcome">
        <KnownWords rows={solo.rows} languages={solo.languages} />
        {hasMore && (
          <Button variant="action" onClick={goOn}>
            {t.goOn}
          </Button>
        )}
      </div>
    );
  }

  const { score } = view.players[0]!;
  const earlier = solo.runs.filter((run) => run.course === course && run.matchId !== matchId);
  const best = earlier.reduce((most, run) => Math.max(most, run.score), 0);
  if (score === 0 && best === 0) return null;
  return (
    <div class="study-outcome">
      <Badge tone={score > best ? 'brand' : 'neutral'} icon="trophy">
        {score > best && best > 0 ? t.newBest(score, best) : t.yourBest(Math.max(score, best))}
      </Badge>
    </div>
  );
}
