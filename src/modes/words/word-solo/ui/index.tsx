import type { VNode } from 'preact';
import { art } from '../../../../pixels/art';
import { Badge, Button, PixelArt, ProgressBar, dottedList } from '../../../../ui';
import { isTyped } from '../../../../words/decks/entry';
import { wordSoloCard } from '../../cards';
import { isMiss, isPass } from '../../shared/model/marks';
import type { View } from '../../shared/model/view';
import { t as shared } from '../../shared/ui/messages';
import { hasClock, MARATHON_LIVES, type SoloView } from '../rules';
import { defineScreens } from '../../shared/ui/define';
import { Hearts } from '../../shared/ui/parts/Hearts';
import type { Props } from '../../shared/ui/parts/contract';
import { numbered } from '../../shared/ui/parts/helpers';
import { CLOCK_ART, PENCIL_ART } from '../../shared/ui/parts/pictures';
import { Menu, playNext } from './Menu';
import { Afterwards, Outcome } from './Outcome';
import { t } from './messages';
import './study.css';

type Solo = Props<SoloView>;

/** A bookworm on its book, with two rows each for its eyes and its mouth. */
const bookwormArt = (eyes: [string, string], mouth: [string, string]): string =>
  art(`
    .....PPPPPPPPPP. .......PPPPPP.Y. .......GGGGGG.Y. ......GGGGGGGG.. ......G${eyes[0]}G..
    ......G${eyes[1]}G.. ......GGGGGGGG.. ......I${mouth[0]}I.. ......G${mouth[1]}G.. ..GG...GGGGGG...
    .GDDG...DGGG.... .G..DG.DGGGD.... GG...GGGGGD..... RRRRRRRRRRRRRRR. RWWWWWWWWWWWWW..
    RRRRRRRRRRRRRRR.`);

const MOODS = {
  calm: bookwormArt(['WKGGWK', 'KKGGKK'], ['GKGGKG', 'GGKKGG']),
  glad: bookwormArt(['WKGGWK', 'KKGGKK'], ['GKKKKG', 'GGRRGG']),
  sad: bookwormArt(['KKGGKK', 'CGGGGC'], ['GGKKGG', 'GKGGKG']),
};

const hasLength = ({ kind }: SoloView): boolean => kind === 'classic' || kind === 'review';

function Bookworm({ view }: Solo): VNode {
  const { own, reveal, results, number } = view;
  const isStudy = own.kind === 'study';
  const score = isStudy ? own.learned : view.players[0]!.score;
  const mood = isMiss(reveal?.marks) ? 'sad' : reveal || results ? 'glad' : 'calm';
  const played = reveal || results ? number : number - 1;
  return (
    <div class="study" data-mood={mood}>
      <PixelArt key={mood} art={MOODS[mood]} class="study-worm" />
      <div class="study-figures">
        {own.kind === 'marathon' && <Hearts lives={own.lives} max={MARATHON_LIVES} />}
        <p class="study-score">
          <small>{isStudy ? t.learnedTitle : t.score}</small>
          <b key={score} class="pop-in">
            {score}
          </b>
          {isPass(reveal?.marks) && !isStudy && <ins>+{own.gained}</ins>}
        </p>
        <Badge tone={results || own.streak > 2 ? 'brand' : 'neutral'} icon="bolt">
          {results ? t.best({ streak: own.bestStreak }) : t.streak({ streak: own.streak })}
        </Badge>
        {isStudy && !results && (
          <ProgressBar
            value={Math.round(100 * own.progress)}
            max={100}
            label={t.learned({ learned: own.learned, all: own.length })}
          />
        )}
        {hasLength(own) && !results && (
          <ProgressBar
            value={played}
            max={own.length}
            label={shared.wordOf({ number, total: own.length })}
          />
        )}
      </div>
    </div>
  );
}

function Stop({ send }: Solo): VNode {
  return (
    <Button variant="ghost" size="sm" onClick={() => send({ type: 'finish' })}>
      {t.stop}
    </Button>
  );
}

function heading(view: View<SoloView>): string {
  const { own, reveal, phase, question } = view;
  if (own.kind === 'study') {
    const { steps } = t;
    const task =
      question && (!isTyped(question) ? 'pick' : question.kind === 'order' ? 'order' : 'type');
    const step = task && steps[phase === 'flashcard' ? phase : task];
    return dottedList([step, `${own.learned}/${own.length}`]);
  }
  if (hasLength(own)) return numbered(view, own.length);
  if (own.kind === 'timed' && reveal) {
    return t.secondsLeft({ seconds: Math.ceil(own.clockMs / 1000) });
  }
  return numbered(view);
}

export const ui = defineScreens<SoloView, typeof t.settings>({
  id: wordSoloCard.id,
  Stage: Bookworm,
  controls: { Exit: Stop },
  Menu,
  isAtRest: ({ phase }) => phase === 'results',
  heading,
  clock: ({ own, startedAt, endsAt }) =>
    hasClock(own)
      ? { endsAt, totalMs: own.kind === 'timed' ? own.timedMs : endsAt - startedAt }
      : null,
  status({ view: { own, reveal } }) {
    if (own.kind !== 'timed' || !reveal || isPass(reveal.marks)) return null;
    return isMiss(reveal.marks) ? t.penalty : t.timeUp;
  },
  finale(props) {
    const { right } = props.view.results!.ranking[0]!;
    const { kind, answered, finished, learned, length } = props.view.own;
    const isStudy = kind === 'study';
    return {
      cheers: finished && (isStudy ? learned > length / 2 : right > answered / 2),
      title: isStudy
        ? t.learned({ learned, all: length })
        : (finished ? t.right : t.endedEarly)({ right, all: answered }),
      scene: (
        <>
          <div class="words-stage">
            <Bookworm {...props} />
          </div>
          <Outcome {...props} />
        </>
      ),
      children: <Afterwards {...props} />,
      onPractise() {
        playNext.value = props.view.results!.missed.map(({ key }) => key);
        void props.send({ type: 'finish' });
      },
    };
  },
  howTo: { art: [PENCIL_ART, CLOCK_ART, wordSoloCard.art], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
