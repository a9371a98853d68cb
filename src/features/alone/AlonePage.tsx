import type { VNode } from 'preact';
import { findMode } from '../../modes/catalogue';
import { NotFound } from '../../shell/page/Notice';
import { AskBeforeLeaving } from '../../shell/frame/AskBeforeLeaving';
import { route } from '../../shell/address/route';
import { BotGame } from './BotGame';
import { SoloGame } from './SoloGame';

/** `#/alone/<mode>`, and `#/new/<mode>` for a mode that has one seat. */
export function AlonePage(): VNode {
  const { page, id } = route.value;
  const seats = findMode(id)?.card.seats.max;
  if (!seats) return <NotFound />;
  return (
    <AskBeforeLeaving key={page + id}>
      {seats === 1 ? <SoloGame mode={id} startsAtOnce={page === 'alone'} /> : <BotGame mode={id} />}
    </AskBeforeLeaving>
  );
}
