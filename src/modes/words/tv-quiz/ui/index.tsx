import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar, formatNumber, Icon, nameOf, PlayerName, playSound } from '../../../../ui';
import { isTyped } from '../../../../words/decks/entry';
import { isPass, MARKS } from '../../shared/model/marks';
import { isStillIn } from '../../shared/steps/bot';
import { tvQuizCard } from '../../cards';
import { t as shared } from '../../shared/ui/messages';
import { OPENS_AFTER_MS, type QuizView } from '../rules';
import { Answering } from '../../shared/ui/question/Answering';
import { defineScreens } from '../../shared/ui/define';
import {
  isRoomy,
  markOf,
  onStage,
  type ShownPlayer,
  numbered,
} from '../../shared/ui/parts/helpers';
import type { Props } from '../../shared/ui/parts/contract';
import { useTimeUp } from '../../shared/ui/parts/own-clock';
import { CHOICES_ART, CROSS_ART } from '../../shared/ui/parts/pictures';
import { Buzzer } from './Buzzer';
import { t } from './messages';
import './studio.css';

type Quiz = Props<QuizView>;

function lightOf({ view }: Quiz, { seat, out }: ShownPlayer): string {
  const { turn, lockedOut } = view.own;
  if (isPass(markOf(view, seat))) return 'right';
  if (markOf(view, seat) === MARKS.absent) return 'off';
  if (lockedOut.includes(seat)) return 'wrong';
  if (turn?.seat === seat) return view.reveal ? 'wrong' : 'turn';
  return out ? 'out' : 'off';
}

function Studio(props: Quiz): VNode {
  const { view, me, player } = props;
  const contestants = onStage(view, isRoomy() ? 10 : 4, [me, view.own.turn?.seat ?? null]);
  const rows = contestants.length > 4 ? 2 : 1;
  return (
    <ul
      class="quiz-studio"
      style={{ '--rows': rows, '--columns': Math.ceil(contestants.length / rows) }}
    >
      {contestants.map((contestant) => {
        const { seat, score } = contestant;
        const light = lightOf(props, contestant);
        return (
          <li key={seat} class="quiz-place" data-light={light} data-me={seat === me}>
            <Avatar player={player(seat)} size="var(--figure)" />
            <div class="quiz-lectern">
              <b key={score} class="pop-in">
                {light === 'wrong' && <Icon name="close" label={shared.wrongAnswer} />}
                {light === 'right' && <Icon name="check" label={shared.rightAnswer} />}
                {light === 'turn' && <Icon name="bolt" />}
                {score}
              </b>
              <PlayerName player={player(seat)} you={seat === me} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

const mayBuzz = ({ view, me }: Quiz): boolean =>
  isStillIn(view, me) && !view.own.lockedOut.includes(me!);

const mayAnswer = (props: Quiz): boolean =>
  props.view.phase === 'buzzer' ? mayBuzz(props) : props.view.own.turn?.seat === props.me;

function Pad(props: Quiz): VNode {
  const { phase, own } = props.view;
  const isTimeUp = useTimeUp(props);
  useEffect(() => {
    if (phase === 'answering') playSound('go');
    if (phase === 'buzzer' && own.turn) playSound('wrong');
  }, []);
  if (phase === 'buzzer') return <Buzzer {...props} mayBuzz={mayBuzz(props) && !isTimeUp} />;
  return <Answering {...props} enabled={mayAnswer(props)} struck={own.struck} />;
}

function status({ view, me, player }: Quiz): string {
  const { turn, lockedOut } = view.own;
  if (!turn)
    return view.reveal
      ? t.nobody
      : isTyped(view.question!) && view.question!.kind !== 'order'
        ? t.openToType
        : t.open;
  const name = nameOf(player(turn.seat));
  const isMine = turn.seat === me;
  if (view.phase === 'buzzer') return isMine ? t.youLose : t.reopened({ name });
  if (view.phase === 'answering') {
    const seconds = formatNumber(turn.ms / 1000, 2);
    return isMine ? t.yours({ seconds }) : t.theirs({ name, seconds });
  }
  if (isPass(markOf(view, turn.seat))) return isMine ? t.youScore : t.scores({ name });
  if (markOf(view, me) === MARKS.absent) return shared.marks.a;
  return isMine || lockedOut.includes(me!) ? t.youLose : t.nobody;
}

export const ui = defineScreens<QuizView, typeof t.settings>({
  id: tvQuizCard.id,
  Stage: Studio,
  controls: { mayAnswer, Pad },
  status,
  heading: (view) =>
    view.number > view.own.rounds ? t.suddenDeath : numbered(view, view.own.rounds),
  clock: ({ phase, startedAt, endsAt }) => ({
    endsAt,
    totalMs: endsAt - startedAt - (phase === 'buzzer' ? OPENS_AFTER_MS : 0),
  }),
  howTo: { art: [tvQuizCard.art, CHOICES_ART, CROSS_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
