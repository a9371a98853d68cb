import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isLoadedPage } from '../../shell/address/history';
import { modeOnDemand, type LoadedMode } from '../../shell/modes/modes';
import { Broken, HomeLink, Loading, Notice } from '../../shell/page/Notice';
import { makeWayForVisit } from '../../shell/session/begin-visit';
import { showRefusal } from '../../shell/session/refusals';
import { toast } from '../../ui';
import { Play } from './Play';
import { Setup } from './Setup';
import { dropMatch, Sitting, type LineUp } from './sitting';
import { TogetherFrame } from './TogetherFrame';
import { t } from './messages';

type Step = Sitting | 'loading' | 'names' | 'newer' | 'failed';

async function savedStep(mode: string): Promise<Step> {
  const saved = await Sitting.resume(mode);
  if (saved === 'newer') return saved;
  // A reload shows the results again, but whoever picks the game anew wants to play it.
  if (saved instanceof Sitting && (!saved.isFinished || isLoadedPage())) return saved;
  if (saved === 'damaged') toast(t.unreadable, 'warning');
  await dropMatch(mode);
  return 'names';
}

/** One game's page: its saved match, or else the names. */
export function Game({ mode }: { mode: string }): VNode {
  const loaded = modeOnDemand(mode);
  const [step, setStep] = useState<Step>('loading');
  function read(): void {
    setStep('loading');
    savedStep(mode).then(setStep, () => setStep('failed'));
  }
  useEffect(() => {
    void makeWayForVisit();
    read();
  }, []);

  async function start(game: LoadedMode, lineUp: LineUp): Promise<void> {
    const started = await Sitting.start(game, lineUp).catch(() => 'load-failed');
    if (started instanceof Sitting) setStep(started);
    else showRefusal(started, game.ui);
  }

  if (step instanceof Sitting) {
    return (
      <Play
        key={step.id}
        sitting={step}
        onAgain={() => start(step.loaded, step.lineUp)}
        onClose={() => step.close().then(() => setStep('names'))}
        onStale={read}
      />
    );
  }
  const isFailed = loaded === 'failed' || step === 'failed';
  const game = !isFailed && step === 'names' && loaded;
  return (
    <TogetherFrame mode={mode} phase={game ? 'lobby' : 'loading'} detail={t.onOnePhone}>
      {game ? (
        <Setup loaded={game} onStart={(lineUp) => start(game, lineUp)} />
      ) : isFailed ? (
        <Broken cause="load" />
      ) : step === 'newer' ? (
        <Notice title={t.newer} text={t.newerAdvice}>
          <HomeLink />
        </Notice>
      ) : (
        <Loading />
      )}
    </TogetherFrame>
  );
}
