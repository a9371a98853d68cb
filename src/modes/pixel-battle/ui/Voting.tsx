import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  direction,
  Badge,
  Button,
  classes,
  PlayerPicture,
  playSound,
  togglePictureHidden,
} from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { useShortcuts } from '../../../ui/drawing/useShortcuts';
import { PhaseHead } from '../../../kit/phases/ui';
import { useVote } from '../../../kit/voting/ui';
import type { Exhibit } from '../view';
import { Duels } from './Duels';
import { t } from './messages';
import { PromptLine, Tiles, type PhaseProps } from './parts';

type VotingProps = PhaseProps<'voting' | 'finale'>;

/** The last vote of a round brings the next at once, and a double tap must not decide that too. */
const SETTLE_MS = 350;
const MARKS = 'ABCDEFGHIJ';

function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}

function advice({ view, tv, isAlone }: VotingProps, hasVoted: boolean): string {
  if (view.phase === 'voting' && view.votesCast === view.voters) return t.allDecided;
  if (tv && !isAlone) return t.voteOnDevices;
  if (hasVoted) return t.waiting;
  if (view.phase === 'voting') return view.mayVote ? t.pickBetter : t.watchingDuels;
  return view.mayVote ? t.pickWinner : t.othersDecide;
}

/** A duel, the finale, or the round's duels for those who have none to judge. */
export function Voting(props: VotingProps): VNode {
  const { view, tv, isOwner, send } = props;
  const { choice, isOpen, vote } = useVote(props);
  const [hiding, setHiding] = useState(false);
  const settled = useSettled();
  const isFinale = view.phase === 'finale';
  const isDuel = !isFinale && view.duels.length === 0;
  const { own } = view;
  useEffect(() => playSound(isFinale ? 'reveal' : 'pop'), []);

  const hide = ({ id, picture }: Exhibit): void => {
    if (isOwner) void send({ type: 'hide', kind: 'picture', id, hidden: picture !== null });
    else if (picture) togglePictureHidden(picture);
    setHiding(false);
  };
  const actions = view.exhibits.map((exhibit) => {
    if (hiding) return () => hide(exhibit);
    return isOpen && settled && exhibit.id !== own ? () => void vote(exhibit.id) : undefined;
  });
  const marked = isDuel || isFinale;
  const [first, second] =
    direction() === 'rtl' ? ['arrowright', 'arrowleft'] : ['arrowleft', 'arrowright'];
  useShortcuts({
    ...Object.fromEntries(
      [...(marked ? MARKS.toLowerCase() : '')].map((key, i) => [key, actions[i]]),
    ),
    ...(isDuel && { [first]: actions[0], [second]: actions[1] }),
  });

  return (
    <>
      <PhaseHead screen={props} timer={isOpen ? 'urgent' : 'quiet'}>
        <PromptLine
          label={isFinale ? t.finale : t.duel({ round: view.round, rounds: view.rounds })}
          prompt={view.prompt}
        />
      </PhaseHead>
      {view.leftOut && <TooFewCells />}
      {view.phase === 'voting' && !isDuel ? (
        <Duels view={view} onHide={hiding ? hide : undefined} />
      ) : (
        <Tiles count={view.exhibits.length} class={classes(isFinale && 'battle-finale')}>
          {view.exhibits.map(({ id, picture }, index) => {
            const mark = MARKS[index]!;
            return (
              <button
                key={id}
                type="button"
                class={classes(
                  'battle-exhibit',
                  choice !== null && id !== choice && 'battle-passed',
                )}
                style={{ '--order': index / view.exhibits.length }}
                aria-label={
                  hiding
                    ? t.toggleHidden({ mark })
                    : id === own
                      ? t.yourPicture
                      : t.voteFor({ mark })
                }
                aria-pressed={id === choice}
                disabled={!actions[index]}
                onClick={actions[index]}
              >
                <PlayerPicture picture={picture} />
                <b class="battle-mark">{mark}</b>
                {id === own && <Badge tone="accent">{t.yours}</Badge>}
                {id === choice && (
                  <Badge tone="success" icon="check" class="pop-in">
                    {t.yourVote}
                  </Badge>
                )}
              </button>
            );
          })}
          {isDuel && <b class="battle-versus">{t.versus}</b>}
        </Tiles>
      )}
      <div class="phase-foot">
        <p
          role="status"
          class={classes('battle-advice', (isOpen || tv) && !hiding && 'battle-call')}
        >
          {hiding ? (isOwner ? t.hideForAll : t.hideForMe) : advice(props, choice !== null)}
        </p>
        <Badge icon="people">
          {isFinale ? t.votes({ count: view.votesCast }) : `${view.votesCast}/${view.voters}`}
        </Badge>
        {!tv && (
          <Button
            variant="ghost"
            icon="eye-off"
            label={t.hideOne}
            aria-pressed={hiding}
            onClick={() => setHiding(!hiding)}
          />
        )}
      </div>
    </>
  );
}
