import type { VNode } from 'preact';
import { Badge, Button, useBack } from '../../../../ui';
import { KnownWords } from '../../../../kit/rows/ui/KnownWords';
import type { SoloView } from '../rules';
import type { Props } from '../../shared/ui/parts/contract';
import { dueIn, playNext } from './Menu';
import { useSoloWords } from './words';
import { t } from './messages';

/** Under a run's results: the best score on its course, or how far Study has come. */
export function Outcome({ view, matchId }: Props<SoloView>): VNode | null {
  const { solo } = useSoloWords();
  if (!solo) return null;
  const { course, id } = view.own;

  if (course === null) {
    return (
      <div class="study-outcome">
        <KnownWords rows={solo.rows} languages={solo.languages} />
      </div>
    );
  }

  const { score } = view.players[0]!;
  const earlier = solo.runs.filter(
    (run) => run.course === course && run.matchId !== (id ?? matchId),
  );
  const best = earlier.reduce((most, run) => Math.max(most, run.score), 0);
  return (
    <div class="study-outcome">
      <Badge tone={score > best ? 'brand' : 'neutral'} icon="trophy">
        {score > best && best > 0
          ? t.newBest({ score, before: best })
          : t.yourBest({ score: Math.max(score, best) })}
      </Badge>
    </div>
  );
}

/** The ways on from a run's results. Each goes through the menu, which knows the chosen words. */
export function Afterwards({ view, send }: Props<SoloView>): VNode {
  const { solo } = useSoloWords();
  const { kind } = view.own;
  const toMenu = (): void => void send({ type: 'finish' });
  useBack(toMenu);
  const hasMore = kind === 'study' && solo?.rows.some(({ knowledge }) => knowledge !== 'known');
  const canRepeat = kind !== 'review' || (solo !== null && dueIn(solo, solo.source).length > 0);
  function again(): void {
    playNext.value = kind;
    toMenu();
  }
  return (
    <>
      <Button onClick={toMenu}>{t.menu}</Button>
      {solo && canRepeat && (
        <Button variant="primary" icon="refresh" onClick={again}>
          {hasMore ? t.goOn : t.again}
        </Button>
      )}
    </>
  );
}
