import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ModeCard } from '../../engine';
import { findMode } from '../../modes/catalogue';
import { route } from '../../shell/address/route';
import { AskBeforeLeaving } from '../../shell/frame/AskBeforeLeaving';
import { modeName } from '../../shell/modes/names';
import { NotFound, Notice } from '../../shell/page/Notice';
import { Game } from './Game';
import { GameList } from './GameList';
import { isOffered } from './offered';
import { readTonight } from './tonight';
import { t } from './messages';
import './one-phone.css';

function NotOffered({ card: { id, seats } }: { card: ModeCard }): VNode {
  const isSolo = seats.max === 1;
  return (
    <main data-mode={id}>
      <Notice
        title={t.notOffered({ game: modeName(id) })}
        text={isSolo ? t.isSolo : t.needsDevices}
      >
        <a class="btn btn-primary" href="#/together">
          {t.games}
        </a>
        <a class="btn" href={`#/new/${id}`}>
          {isSolo ? t.playAlone : t.openRoom}
        </a>
      </Notice>
    </main>
  );
}

/** `#/together` and `#/together/<mode>`. */
export function TogetherPage(): VNode {
  const { id } = route.value;
  useEffect(() => void readTonight(), [id]);
  if (id === '') return <GameList />;
  const card = findMode(id)?.card;
  if (!card) return <NotFound />;
  if (!isOffered(card)) return <NotOffered card={card} />;
  return (
    <AskBeforeLeaving key={id}>
      <Game mode={id} />
    </AskBeforeLeaving>
  );
}
