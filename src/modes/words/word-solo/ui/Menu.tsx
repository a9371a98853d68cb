import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listToOpen, setDirection } from '../../../../storage/lists';
import { dropCard } from '../../../../storage/word-progress';
import { Button, Card, Modal, PixelArt, SettingsForm } from '../../../../ui';
import { DirectionSelect } from '../../../../ui/words/DirectionSelect';
import { KnownWords } from '../../../../kit/rows/ui/KnownWords';
import { wordKey, type Word } from '../../../../words/word';
import type { MenuProps } from '../../../../kit/screens';
import { raceToTopCard, wordSoloCard } from '../../cards';
import type { WordAttachment } from '../../shared/model/content';
import { picksOnly } from '../../shared/model/settings';
import { SOLO_SETTINGS, type SoloKind, type SoloSettings } from '../rules';
import { CHOICES_ART, CLOCK_ART, PENCIL_ART } from '../../shared/ui/parts/pictures';
import { BUILT_IN, dueOf, FROM_OTHERS, sourceOfReview } from '../../shared/ui/sources';
import { LobbyNotice } from '../../shared/ui/LobbyNotice';
import { AskingNotes, LeftOutRows } from '../../shared/ui/sources/ListNotes';
import { Credits, SourceSelect } from '../../shared/ui/sources/WordSource';
import { Progress } from './Progress';
import {
  choose,
  chosenSource,
  nextToStudy,
  practiceOf,
  soloSettings,
  useSoloWords,
  type SoloWords,
} from './words';
import { t as shared } from '../../shared/ui/messages';
import { t } from './messages';

const WORDS_PER_REVIEW = 20;

const ART: Record<SoloKind, string> = {
  study: PENCIL_ART,
  classic: CHOICES_ART,
  marathon: raceToTopCard.art,
  timed: CLOCK_ART,
  review: wordSoloCard.art,
};

/** What the menu starts as soon as it opens: that game, or Study of the words with these keys. */
export const playNext = signal<SoloKind | string[] | null>(null);

export const dueIn = ({ cardsOf }: SoloWords, source: string): Word[] =>
  dueOf(cardsOf.get(source)!).map(({ word }) => word);

function wordsFor(kind: SoloKind, from: SoloWords): WordAttachment | undefined {
  const { source, words, list } = from;
  if (kind === 'review') return practiceOf(from, dueIn(from, source).slice(0, WORDS_PER_REVIEW));
  if (source === BUILT_IN && words.length === 0) return undefined;
  if (kind === 'study') return practiceOf(from, nextToStudy(from, soloSettings().questions));
  return source === FROM_OTHERS ? practiceOf(from, words) : list;
}

function form(...keys: (keyof SoloSettings)[]): VNode {
  return (
    <SettingsForm
      list={Object.fromEntries(keys.map((key) => [key, SOLO_SETTINGS[key]]))}
      labels={{ ...shared.settings, ...t.settings }}
      values={soloSettings()}
      onChange={choose}
    />
  );
}

/** Review asks the chosen words only, so the other sources say when they have some due. */
function DueElsewhere({ solo }: { solo: SoloWords }): VNode {
  const sources = [
    { id: BUILT_IN, name: shared.builtIn },
    ...solo.lists,
    { id: FROM_OTHERS, name: t.fromOthers },
  ];
  return (
    <>
      {sources.map(({ id, name }) => {
        const due = id === solo.source ? 0 : dueIn(solo, id).length;
        return (
          due > 0 && (
            <Button
              key={id}
              variant="ghost"
              icon="clock"
              class="study-due"
              onClick={() => (chosenSource.value = id)}
            >
              {t.dueIn({ due, source: name })}
            </Button>
          )
        );
      })}
    </>
  );
}

function Forget({ words, onDone }: { words: Word[]; onDone(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  async function forget(): Promise<void> {
    setAsking(false);
    for (const word of words) await dropCard(wordKey(word));
    onDone();
  }
  return (
    <>
      <p class="muted">{t.aboutOthers}</p>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {t.forget}
      </Button>
      {isAsking && (
        <Modal title={t.forget} onClose={() => setAsking(false)}>
          <p>{t.confirmForget({ words: words.length })}</p>
          <Button variant="danger" icon="trash" onClick={forget}>
            {t.forgetNow}
          </Button>
        </Modal>
      )}
    </>
  );
}

export function Menu({ start, resume, startsAtOnce }: MenuProps): VNode | null {
  const { solo, refresh, isCurrent } = useSoloWords();
  const settings = soloSettings();
  const play = (kind: SoloKind, attachment: WordAttachment | undefined) =>
    start({ settings: { ...settings, kind }, attachment });

  useEffect(() => {
    if (!listToOpen.value) return;
    chosenSource.value = listToOpen.value.id;
    if (listToOpen.value.study) playNext.value = 'study';
    listToOpen.value = null;
  }, []);
  useEffect(() => {
    const source = resume === undefined ? null : sourceOfReview(resume);
    if (source !== null) {
      chosenSource.value = source;
      playNext.value = 'review';
    } else if (startsAtOnce) playNext.value ??= 'classic';
  }, []);
  useEffect(() => {
    const wish = playNext.value;
    if (!solo || !isCurrent || !wish) return;
    playNext.value = null;
    if (Array.isArray(wish)) {
      const words = wish.flatMap((key) => solo.cards.get(key)?.word ?? []);
      void play('study', practiceOf(solo, words));
    } else if (wish !== 'review' || dueIn(solo, solo.source).length > 0) {
      void play(wish, wordsFor(wish, solo));
    }
  }, [solo, isCurrent]);
  if (!solo) return null;

  const { source, list, rows } = solo;
  const due = dueIn(solo, source);
  const unknown = rows.filter(({ knowledge }) => knowledge !== 'known').length;
  const about: Record<SoloKind, string> = {
    study: unknown > 0 || rows.length === 0 ? t.about.study : t.about.allKnown,
    classic: t.about.classic({ words: settings.questions }),
    marathon:
      source !== BUILT_IN
        ? t.about.lives
        : settings.allLanguages
          ? t.about.marathon
          : t.about.levels,
    timed: t.about.timed({ seconds: settings.timedSeconds }),
    review: t.about.review({ due: due.length }),
  };

  const hasChoiceOfWords = source === BUILT_IN && settings.ask !== 'order';
  const hasOthers = solo.cardsOf.get(FROM_OTHERS)!.length > 0;

  return (
    <div class="study-menu">
      <div class="stack">
        <Card class="study-source">
          <SourceSelect
            value={source}
            sources={[
              ...solo.lists,
              ...(hasOthers ? [{ id: FROM_OTHERS, name: t.fromOthers }] : []),
            ]}
            onValue={(id) => (chosenSource.value = id)}
          />
          <KnownWords rows={rows} languages={solo.languages} />
        </Card>
        <div class="study-kinds">
          {SOLO_SETTINGS.kind.options.map((value) => (
            <button
              type="button"
              disabled={!isCurrent || (value === 'review' && due.length === 0)}
              onClick={() => play(value, wordsFor(value, solo))}
            >
              <PixelArt art={ART[value]} size={3} />
              <b>{t.settings.kind.options[value]}</b>
              <span>{about[value]}</span>
            </button>
          ))}
        </div>
        <DueElsewhere solo={solo} />
        <Card>
          {form('ask')}
          {source === BUILT_IN && form('from', 'to')}
          {hasChoiceOfWords && form('level', 'topic')}
          {source === BUILT_IN && <LobbyNotice settings={settings} attachedLabel={null} />}
          {list && <AskingNotes list={list} ask={settings.ask} />}
          {list && (
            <DirectionSelect
              list={list}
              onValue={(direction) => setDirection(list.id, direction).then(refresh)}
            />
          )}
          {picksOnly(settings) ? form('answers') : form('answers', 'spelling')}
          {list && <LeftOutRows list={list} picksOnly={picksOnly(settings)} />}
          {source === FROM_OTHERS && <Forget words={solo.words} onDone={refresh} />}
          <details class="words-details">
            <summary>{t.more}</summary>
            {hasChoiceOfWords && form('noun', 'verb', 'adjective')}
            {source === BUILT_IN && form('allLanguages')}
            {form('questions', 'seconds', 'timedSeconds', 'ownerPaced')}
            {!settings.ownerPaced && form('revealSeconds')}
          </details>
          {solo.lists.length === 0 && <p class="muted">{shared.noLists}</p>}
          {source === BUILT_IN && <Credits />}
        </Card>
      </div>
      <Progress {...solo} />
    </div>
  );
}
