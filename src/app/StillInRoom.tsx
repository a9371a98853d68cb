import type { VNode } from 'preact';
import { Button } from '../ui/basics';
import { addressOf, inRoom, visit } from '../shell/visit/visit';
import { onPlayPage } from '../shell/feature';
import { t as common } from '../shell/page/messages';
import { t } from './messages';

/** A stray swipe back must not cost a seat, so the room stays open behind other pages. */
export function StillInRoom(): VNode | null {
  const current = visit.value;

  if (!current || !inRoom.value || onPlayPage.value || current.kind === 'solo') return null;
  return (
    <aside class="banner banner-sticky tone-accent" aria-label={t.stillIn}>
      <p>{t.stillIn}</p>
      <a class="btn btn-primary btn-sm" href={addressOf(current)}>
        {t.back}
      </a>
      <Button size="sm" onClick={() => current.end('leave')}>
        {common.leave}
      </Button>
    </aside>
  );
}
