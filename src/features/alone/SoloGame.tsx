import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attachment, MenuProps, SoloStart } from '../../kit/screens';
import { Button, useBack } from '../../ui';
import { isLoadedPage, isRevisitedPage } from '../../shell/address/history';
import { Boundary } from '../../shell/page/Notice';
import { HowTo, isNewTo, markPlayed } from '../../shell/modes/HowTo';
import { Match } from '../../shell/match/Match';
import { modeIfLoaded } from '../../shell/modes/modes';
import { replaceAddress, route } from '../../shell/address/route';
import { AloneFrame } from './AloneFrame';
import { GiveUpQuestion } from './GiveUpQuestion';
import { readMatch, SAVED_MATCH, type SavedMatch } from './saves';
import { SettingsMenu } from './SettingsMenu';
import { useAlone } from './useAlone';
import { t } from './messages';
import { t as matchText } from '../../shell/match/messages';

/** A mode for one: its own menu, and the matches that the menu starts. */
export function SoloGame({ mode, startsAtOnce }: { mode: string; startsAtOnce: boolean }): VNode {
  const { context, hasPlayed, start, resume, stop } = useAlone(mode);
  const [menuPhase, setMenuPhase] = useState('lobby');
  /** Undefined until the disk has answered. */
  const [saved, setSaved] = useState<SavedMatch | null>();
  const [choose, setChoose] = useState<((isAnew: boolean) => void) | null>(null);
  const [detail] = useState(() => decodeURIComponent(route.peek().detail));
  const wantsMenu = detail === 'menu';
  const chosenId = wantsMenu ? '' : detail;
  const [attachment, setAttachment] = useState<Attachment | null>(null);
  const loaded = modeIfLoaded(mode);
  const match = context?.match;

  useEffect(() => {
    if (match) {
      setMenuPhase('lobby');
      return setSaved(undefined);
    }
    void readMatch(mode).then(async (found) => {
      const isReloaded = isLoadedPage() && !chosenId;
      const isWanted =
        isReloaded || (!found?.isFinished && (startsAtOnce || chosenId === SAVED_MATCH));
      if (found && !hasPlayed && isWanted && (await resume(found))) return;
      setSaved(found && !found.isFinished && (hasPlayed || !isWanted) ? found : null);
    });
  }, [match?.id]);
  // A reload finds the open game without it.
  useEffect(() => void (chosenId && replaceAddress(`#/new/${mode}`)), []);
  const toMenu = match ? () => stop('keep') : undefined;
  useBack(!startsAtOnce && toMenu);

  async function startAsking(options?: SoloStart): Promise<string | null> {
    if (!saved) return start(options);
    const isAnew = await new Promise<boolean>((resolve) => setChoose(() => resolve));
    setChoose(null);
    return !isAnew && (await resume(saved)) ? null : start(options);
  }

  const isFirst = !hasPlayed && !saved && !wantsMenu && !isRevisitedPage();
  const menu: MenuProps = {
    start: startAsking,
    returning: !isFirst,
    resume: !hasPlayed && chosenId && chosenId !== SAVED_MATCH ? chosenId : undefined,
    startsAtOnce: startsAtOnce && isFirst,
    setPhase: setMenuPhase,
  };
  return (
    <AloneFrame
      mode={mode}
      context={context}
      phase={match?.view.phase ?? menuPhase}
      onExit={toMenu}
    >
      {match && <Match context={context} match={match} quit={() => stop('drop')} />}
      {!match && loaded && saved !== undefined && (
        <div class="solo">
          {saved && (
            <div class="banner tone-success">
              <p>{t.underWay}</p>
              <Button variant="primary" size="sm" icon="play" onClick={() => resume(saved)}>
                {t.carryOn}
              </Button>
            </div>
          )}
          {menuPhase === 'lobby' && isNewTo(mode) && (
            <section class="card solo-how-to" aria-label={matchText.howTo}>
              <HowTo ui={loaded.ui} />
              <Button
                variant="ghost"
                icon="close"
                label={matchText.gotIt}
                onClick={() => markPlayed(mode)}
              />
            </section>
          )}
          <div class="stage">
            <Boundary retryOn={menuPhase}>
              {loaded.ui.Menu ? (
                <loaded.ui.Menu {...menu} />
              ) : (
                <SettingsMenu
                  {...menu}
                  loaded={loaded}
                  attachment={attachment}
                  onAttach={setAttachment}
                />
              )}
            </Boundary>
          </div>
        </div>
      )}
      {choose && <GiveUpQuestion onAnswer={choose} />}
    </AloneFrame>
  );
}
