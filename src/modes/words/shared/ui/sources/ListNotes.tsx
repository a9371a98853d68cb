// What a game makes of a list. It builds a deck, so a lobby loads it only once a list is chosen.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { WordList } from '../../../../../storage/lists';
import { RowTable } from '../../../../../kit/rows/ui/RowTable';
import { listDeck } from '../../../../../words/decks/deck';
import { askedAs } from '../../../../../words/decks/kinds';
import { OTHER_WAYS, voiceFor, type Asking } from '../../../../../words/kind';
import { leftOutRows, REASONS_TO_LEAVE_OUT } from '../../../../../words/decks/left-out';
import { VoiceNotice } from '../question/KindListen';
import { mayListen } from '../../model/settings';
import { t } from '../messages';

/** So few left-out rows are named without being asked for. */
const FEW_ROWS = 5;

/** How many rows of a list are asked, and which are not. */
export function LeftOutRows({ list, picksOnly }: { list: WordList; picksOnly: boolean }): VNode {
  const leftOut = useMemo(() => leftOutRows(list, picksOnly), [list, picksOnly]);
  const count = Object.values(leftOut).flat().length;
  if (count === 0) return <p class="muted">{t.allAsked({ rows: list.rows.length })}</p>;
  return (
    <details class="words-details" open={count <= FEW_ROWS}>
      <summary>{t.leftOut({ rows: count, all: list.rows.length })}</summary>
      {REASONS_TO_LEAVE_OUT.map((reason) => (
        <RowTable title={t.whyLeftOut[reason]} rows={leftOut[reason]} languages={list.languages} />
      ))}
    </details>
  );
}

/** What the chosen way of asking does with a list: how many words it suits, and whether they can be spoken. */
export function AskingNotes({ list, ask }: { list: WordList; ask: Asking }): VNode {
  const kind = OTHER_WAYS.find((way) => way === ask);
  const words = useMemo(() => (kind || ask === 'mixed' ? listDeck(list).askable : []), [list, ask]);
  const suited = words.filter((entry) => askedAs(entry, kind).kind === kind).length;
  return (
    <>
      {kind && suited < words.length && (
        <p class="muted">{t.suited[kind]({ suited, all: words.length })}</p>
      )}
      {mayListen({ ask }) && <VoiceNotice lang={voiceFor(words.map(({ word }) => word))} />}
    </>
  );
}
