import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withDefaults, type SettingValues } from '../../../../engine';
import { readWordProgress, type WordProgress } from '../../../../storage/word-progress';
import { Card, PixelArt, preference, say, SettingsForm } from '../../../../ui';
import type { MenuProps } from '../../../screens';
import { raceToTopCard, wordSoloCard } from '../../cards';
import type { WordAttachment } from '../../content';
import { SOLO_SETTINGS, type SoloKind, type SoloSettings } from '../../word-solo';
import { allKept } from '../keep';
import { CHOICES_ART, CLOCK_ART } from '../pictures';
import { useLists, WordSource } from '../WordSource';
import { Progress } from './Progress';
import { soloStrings } from './strings';

const WORDS_PER_REVIEW = 20;

const ART: Record<SoloKind, string> = {
  classic: CHOICES_ART,
  marathon: raceToTopCard.art,
  timed: CLOCK_ART,
  review: wordSoloCard.art,
};

const chosen = preference<SettingValues>('word-solo', {});
const listId = preference('word-solo-list', '');

export function Menu({ start }: MenuProps): VNode {
  const t = soloStrings();
  const lists = useLists();
  const [progress, setProgress] = useState<WordProgress>({ cards: [], runs: [] });
  useEffect(() => void allKept().then(readWordProgress).then(setProgress), []);

  const settings = withDefaults(SOLO_SETTINGS, chosen.value) as SoloSettings;
  const list = lists.find(({ id }) => id === listId.value);
  const due = progress.cards.filter((card) => card.due <= Date.now());
  const about: Record<SoloKind, string> = {
    classic: t.about.classic(settings.questions),
    marathon: t.about.marathon,
    timed: t.about.timed(settings.timedSeconds),
    review: t.about.review(due.length),
  };

  function wordsFor(kind: SoloKind): WordAttachment | undefined {
    if (kind === 'review') return { study: due.slice(0, WORDS_PER_REVIEW).map(({ word }) => word) };
    return list && { rows: list.rows };
  }
  const play = (kind: SoloKind) =>
    start({ settings: { ...settings, kind }, attachment: wordsFor(kind) });
  const form = (...keys: (keyof SoloSettings)[]): VNode => (
    <SettingsForm
      list={Object.fromEntries(keys.map((key) => [key, SOLO_SETTINGS[key]]))}
      values={settings}
      onChange={(changed) => (chosen.value = { ...settings, ...changed })}
    />
  );

  return (
    <div class="study-menu">
      <div class="stack">
        <div class="study-kinds">
          {SOLO_SETTINGS.kind.options.map(({ value, label }) => (
            <button
              type="button"
              disabled={value === 'review' && due.length === 0}
              onClick={() => play(value)}
            >
              <PixelArt art={ART[value]} size={3} />
              <b>{say(label)}</b>
              <span>{about[value]}</span>
            </button>
          ))}
        </div>
        <Card>
          {!list && form('from', 'to', 'level')}
          <WordSource
            lists={lists}
            chosen={list}
            onChoose={(next) => (listId.value = next?.id ?? '')}
          />
          <details class="words-details">
            <summary>{t.more}</summary>
            {!list && form('noun', 'verb', 'adjective')}
            {form('questions', 'seconds', 'timedSeconds', 'revealSeconds', 'ownerPaced')}
          </details>
        </Card>
      </div>
      <Progress {...progress} />
    </div>
  );
}
