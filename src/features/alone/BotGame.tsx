import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Attachment } from '../../kit/screens';
import { Button } from '../../ui';
import { isLoadedPage, isRevisitedPage, replaceAddress } from '../../shell/address/history';
import { route } from '../../shell/address/route';
import { chooseVariant, isPlayedWith } from '../../shell/modes/variants';
import { HomeLink, Loading, Notice } from '../../shell/page/Notice';
import { isNewTo } from '../../shell/modes/HowTo';
import { Match } from '../../shell/match/Match';
import { modeIfLoaded } from '../../shell/modes/modes';
import type { RoomContext } from '../../shell/visit/context';
import { StillScreen } from '../../shell/match/StillScreen';
import { AloneFrame } from './AloneFrame';
import { Choices } from './Choices';
import { GiveUpQuestion } from './GiveUpQuestion';
import { lineUp } from './opponents';
import { ResultBar } from './ResultBar';
import { readMatch, type SavedMatch } from './saves';
import { Tips } from './Tips';
import { useAlone } from './useAlone';
import { t } from './messages';

/** A mode for several, played against bots from the first moment. */
export function BotGame({ mode }: { mode: string }): VNode {
  const { context, hasPlayed, start, resume } = useAlone(mode);
  const loaded = modeIfLoaded(mode);
  const [hasTips, setTips] = useState(() => isNewTo(mode));
  const [isChoosing, setChoosing] = useState(false);
  const [isRefused, setRefused] = useState(false);
  const [attachment, setAttachment] = useState<Attachment | null>(null);
  /** An unfinished match of another variant than the one that was asked for. */
  const [inTheWay, setInTheWay] = useState<SavedMatch | null>(null);
  const match = context?.match;
  /** The results stay up when the rules have ended the match. */
  const ended = useRef<RoomContext | null>(null);
  if (match?.ending) ended.current = context;

  async function playAgain(): Promise<void> {
    setChoosing(false);
    setInTheWay(null);
    if (hasPlayed) setTips(false);
    const latest =
      attachment &&
      (await loaded!.ui.lobby?.refreshAttachment?.(attachment.data).catch(() => null));
    const refusal = await start({ ...lineUp(loaded!), attachment: latest ?? attachment?.data });
    setRefused(refusal !== null);
    if (!refusal) ended.current = null;
  }
  async function carryOn(saved: SavedMatch): Promise<void> {
    setInTheWay(null);
    if (!(await resume(saved))) return playAgain();
    if (saved.attachment) setAttachment({ label: t.ownList, data: saved.attachment });
  }
  useEffect(() => {
    if (!loaded) return;
    const variant = chooseVariant(mode, route.peek().detail);
    // A reload finds the open game without it.
    if (variant) replaceAddress(`#/alone/${mode}`);
    void readMatch(mode).then((saved) => {
      const isWanted = saved && (!saved.isFinished || (isLoadedPage() && !variant));
      if (!isWanted) return isRevisitedPage() ? replaceAddress('#/') : playAgain();
      if (variant && !isPlayedWith(variant, saved.resume.settings)) return setInTheWay(saved);
      return carryOn(saved);
    });
  }, [loaded]);

  const results = !match || match.ending ? ended.current : null;
  const openChoices = (): void => setChoosing(true);
  const anew = (
    <Button icon="refresh" onClick={openChoices}>
      {t.newGame}
    </Button>
  );
  const tips = hasTips && !loaded?.card.alone?.teachesItself && match && !results && (
    <Tips ui={loaded!.ui} onDone={() => setTips(false)} />
  );
  return (
    <AloneFrame
      mode={mode}
      context={context}
      phase={(match ?? results?.match)?.view.phase ?? 'loading'}
      tips={tips}
    >
      {match && <Match context={context} match={match} whilePaused={anew} />}
      {!match && results && <StillScreen context={results} match={results.match!} />}
      {!match && !results && !isRefused && !hasPlayed && <Loading />}
      {!match && !results && (isRefused || hasPlayed) && (
        <Notice mood={isRefused ? 'sad' : 'happy'} title={isRefused ? t.cannotStart : t.over}>
          <div class="row">
            {anew}
            <HomeLink />
          </div>
        </Notice>
      )}
      {results && <ResultBar context={results} onAgain={playAgain} onChoose={openChoices} />}
      {inTheWay && (
        <GiveUpQuestion onAnswer={(isAnew) => (isAnew ? playAgain() : carryOn(inTheWay))} />
      )}
      {isChoosing && (
        <Choices
          loaded={loaded!}
          attachment={attachment}
          givesUp={!!match && !results}
          onAttach={setAttachment}
          onStart={playAgain}
          onClose={() => setChoosing(false)}
        />
      )}
    </AloneFrame>
  );
}
