import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Badge, Button, Timer } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { CopyLayout } from '../../../kit/copying/ui';
import type { Action, ViewOf } from '../state';
import { FaceOff } from './Score';
import { t } from './messages';

type Props = ScreenProps<ViewOf<'copycat-rematch'>, Action>;

export function Rematch(screen: Props): VNode {
  const { view, me, player, now, send } = screen;
  const { startsAt, endsAt } = view;
  const voteOf = (seat: SeatId | null): boolean | undefined =>
    view.votes.find((vote) => vote.seat === seat)?.yes;

  const note = (seat: SeatId): VNode => {
    const vote = voteOf(seat);
    if (vote === undefined) return <Badge icon="more">{t.thinking}</Badge>;
    return (
      <Badge
        key="voted"
        tone={vote ? 'success' : 'error'}
        icon={vote ? 'check' : 'close'}
        class="pop-in"
      >
        {vote ? t.ready : t.declined}
      </Badge>
    );
  };
  const mayVote = me !== null && voteOf(me) === undefined;
  return (
    <CopyLayout class="duel-rematch" sound="pop">
      <h2 class="copy-verdict">{t.rematch}</h2>
      <FaceOff view={view} me={me} player={player} note={note} />
      <Timer endsAt={endsAt} now={now} totalMs={endsAt - startsAt} quiet={!mayVote} />
      <div class="copy-footer duel-choice">
        {mayVote ? (
          <>
            <Button onClick={() => send({ type: 'rematch', yes: false })}>{t.no}</Button>
            <Button
              variant="primary"
              icon="refresh"
              onClick={() => send({ type: 'rematch', yes: true })}
            >
              {t.yes}
            </Button>
          </>
        ) : (
          <p class="muted">{me !== null && t.waiting}</p>
        )}
      </div>
    </CopyLayout>
  );
}
