import type { VNode } from 'preact';
import { Button, Confetti } from '../../../ui';
import { UNLOCKS, type UnlockId } from '../content/unlocks';
import { highestPeril } from '../past-runs/next-run';
import { FEATS, newlyUnlocked } from '../past-runs/feats';
import type { PastHero } from '../past-runs/record';
import type { Run } from '../rules/state';
import { ICONS } from './art/icons';
import { Feat } from './Feats';
import { describePeril } from './Options';
import { Choice } from './parts';
import { chosenPeril, chosenRules, heroOnScreen, opened } from './session';
import { ShareButton } from './ShareButton';
import { Summary } from './Summary';
import { t } from './messages';

/** The feat that is furthest along without being earned. */
function nearestFeat(heroes: PastHero[]): UnlockId | undefined {
  const share = (id: UnlockId): number => FEATS[id].progress(heroes) / FEATS[id].goal;
  return UNLOCKS.filter((id) => share(id) < 1).sort((a, b) => share(b) - share(a))[0];
}

/** The summary of the run that has just ended, with what it leaves behind. */
export function Ending({ run, quit }: { run: Run; quit(): void }): VNode {
  const hero = heroOnScreen(run);
  const { others } = opened;
  const everyone = [hero, ...others];
  const earned = newlyUnlocked(hero, others);
  const nearest = nearestFeat(everyone);
  const peril = highestPeril(everyone);
  const playAgain = (): void => {
    opened.wantsAnother = true;
    quit();
  };
  const raisePeril = (): void => {
    chosenRules.value = 'adventure';
    chosenPeril.value = peril;
    playAgain();
  };
  return (
    <>
      {hero.won && <Confetti />}
      <Summary hero={hero} heroes={others}>
        {peril > highestPeril(others) && (
          <Choice
            class="sv-main sv-unnumbered"
            art={ICONS.peril}
            title={t.options.opened({ peril })}
            onPick={raisePeril}
          >
            {describePeril(peril)}
          </Choice>
        )}
        <ul class="sv-feats">
          {[...earned, ...(nearest ? [nearest] : [])].map((id) => (
            <Feat brief id={id} heroes={everyone} />
          ))}
        </ul>
        {!hero.won && <p class="muted">{t.feats.haunts}</p>}
      </Summary>
      <div class="sv-exits">
        <Button icon={hero.daily ? 'back' : undefined} label={t.menu.toMenu} onClick={quit}>
          {!hero.daily && t.menu.toMenu}
        </Button>
        <ShareButton hero={hero} heroes={others} />
        <Button variant="primary" onClick={playAgain}>
          {hero.daily ? t.menu.newRun : t.menu.playAgain}
        </Button>
      </div>
    </>
  );
}
