import type { VNode } from 'preact';
import { art } from '../../../../pixels/art';
import { Badge, Button, PixelArt, ProgressBar } from '../../../../ui';
import { isTyped } from '../../../../words/decks/entry';
import type { ModeUi } from '../../../../kit/screens';
import { wordSoloCard } from '../../cards';
import { isMiss, isPass, type Action, type Reason } from '../../shared/model/state';
import type { View } from '../../shared/model/view';
import { MARATHON_LIVES, type SoloView } from '../rules';
import { defineScreens } from '../../shared/ui/define';
import { Hearts } from '../../shared/ui/parts/Hearts';
import type { Props } from '../../shared/ui/parts/contract';
import { CLOCK_ART, PENCIL_ART } from '../../shared/ui/parts/pictures';
import { strings } from '../../shared/ui/parts/strings';
import { Menu, playNext } from './Menu';
import { Afterwards, Outcome } from './Outcome';
import { soloStrings } from './strings';
import './study.css';

type Solo = Props<SoloView>;

/** A bookworm on its book, with two rows each for its eyes and its mouth. */
const bookworm = (eyes: [string, string], mouth: [string, string]): string =>
  art(`
    .....PPPPPPPPPP. .......PPPPPP.Y. .......GGGGGG.Y. ......GGGGGGGG.. ......G${eyes[0]}G..
    ......G${eyes[1]}G.. ......GGGGGGGG.. ......I${mouth[0]}I.. ......G${mouth[1]}G.. ..GG...GGGGGG...
    .GDDG...DGGG.... .G..DG.DGGGD.... GG...GGGGGD..... RRRRRRRRRRRRRRR. RWWWWWWWWWWWWW..
    RRRRRRRRRRRRRRR.`);

const MOODS = {
  calm: bookworm(['WKGGWK', 'KKGGKK'], ['GKGGKG', 'GGKKGG']),
  glad: bookworm(['WKGGWK', 'KKGGKK'], ['GKKKKG', 'GGRRGG']),
  sad: bookworm(['KKGGKK', 'CGGGGC'], ['GGKKGG', 'GKGGKG']),
};

const hasLength = ({ kind }: SoloView): boolean => kind === 'classic' || kind === 'review';

function Desk({ view }: Solo): VNode {
  const t = soloStrings();
  const { show, reveal, results, number } = view;
  const isStudy = show.kind === 'study';
  const score = isStudy ? show.learned : view.players[0]!.score;
  const mood = isMiss(reveal?.marks) ? 'sad' : reveal || results ? 'glad' : 'calm';
  const played = reveal || results ? number : number - 1;
  return (
    <div class="study" data-mood={mood}>
      <PixelArt key={mood} art={MOODS[mood]} class="study-worm" />
      <div class="study-figures">
        {show.kind === 'marathon' && <Hearts lives={show.lives} max={MARATHON_LIVES} />}
        <p class="study-score">
          <small>{isStudy ? t.learnedTitle : t.score}</small>
          <b key={score} class="pop-in">
            {score}
          </b>
          {isPass(reveal?.marks) && !isStudy && <ins>+{show.gained}</ins>}
        </p>
        <Badge tone={results || show.streak > 2 ? 'brand' : 'neutral'} icon="bolt">
          {results ? t.best(show.bestStreak) : t.streak(show.streak)}
        </Badge>
        {isStudy && !results && (
          <ProgressBar
            value={Math.round(100 * show.progress)}
            max={100}
            label={t.learned(show.learned, show.length)}
          />
        )}
        {hasLength(show) && !results && (
          <ProgressBar
            value={played}
            max={show.length}
            label={strings().wordOf(number, show.length)}
          />
        )}
      </div>
    </div>
  );
}

function Stop({ send }: Solo): VNode {
  return (
    <Button variant="ghost" size="sm" onClick={() => send({ type: 'finish' })}>
      {soloStrings().stop}
    </Button>
  );
}

function heading({ show, number, reveal, phase, question }: View<SoloView>): string {
  if (show.kind === 'study') {
    const { steps } = soloStrings();
    const step =
      question && steps[phase === 'flashcard' ? phase : isTyped(question) ? 'type' : 'pick'];
    return [step, `${show.learned}/${show.length}`].filter(Boolean).join(' · ');
  }
  if (hasLength(show)) return strings().wordOf(number, show.length);
  if (show.kind === 'timed' && reveal) {
    return soloStrings().secondsLeft(Math.ceil(show.clockMs / 1000));
  }
  return strings().word(number);
}

const screens = defineScreens<SoloView>({
  id: wordSoloCard.id,
  Stage: Desk,
  Exit: Stop,
  Afterwards,
  heading,
  clock: ({ show, startedAt, endsAt }) =>
    show.kind === 'study'
      ? null
      : {
          endsAt,
          totalMs: show.kind === 'timed' ? show.timedMs : endsAt - startedAt,
        },
  status({ view: { show, reveal } }) {
    if (show.kind !== 'timed' || !reveal || isPass(reveal.marks)) return null;
    return isMiss(reveal.marks) ? soloStrings().penalty : soloStrings().timeUp;
  },
  practise({ view, send }) {
    playNext.value = view.results!.missed.map(({ key }) => key);
    void send({ type: 'finish' });
  },
  finale(props) {
    const t = soloStrings();
    const { right } = props.view.results!.ranking[0]!;
    const { kind, answered, finished, learned, length } = props.view.show;
    const isStudy = kind === 'study';
    return {
      cheers: finished && (isStudy ? learned > length / 2 : right > answered / 2),
      title: isStudy
        ? t.learned(learned, length)
        : (finished ? t.right : t.endedEarly)(right, answered),
      scene: (
        <>
          <div class="words-stage">
            <Desk {...props} />
          </div>
          <Outcome {...props} />
        </>
      ),
    };
  },
  howTo: [
    {
      art: PENCIL_ART,
      text: {
        en: 'Study takes a word from its flashcard to a choice to typing it.',
        de: '„Lernen“ führt ein Wort von der Karte über die Auswahl zum Schreiben.',
      },
    },
    {
      art: CLOCK_ART,
      text: {
        en: 'Play a short round, climb the levels in a marathon, or race the clock.',
        de: 'Spiel eine kurze Runde, steig im Marathon auf oder lauf gegen die Uhr.',
      },
    },
    {
      art: wordSoloCard.art,
      text: {
        en: 'Review brings back what you missed, and what you are about to forget.',
        de: '„Wiederholen“ bringt zurück, was du verpasst hast oder bald vergessen würdest.',
      },
    },
  ],
});

export const ui: ModeUi<View<SoloView>, Action, Reason> = {
  ...screens,
  Menu,
  isAtRest: ({ phase }) => phase === 'results',
};
