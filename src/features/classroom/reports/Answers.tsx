import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { addAnswer, lacking } from '../../../storage/further-answers';
import { loadLists } from '../../../storage/lists';
import { reports, type SavedReport } from '../shelves/reports';
import { Card, toast, commaList } from '../../../ui';
import { useFirst } from '../../../ui/molecules/useFirst';
import { GivenAnswers } from '../../../ui/words/GivenAnswers';
import { answerKey, countAnswers, withRuling, type Ruling } from '../../../words/answers/rulings';
import { isGrade, triesOf } from '../../../words/reports/sheet';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { tellMatch } from './open-room';
import { PromptAndAnswer } from './Prompt';
import { t } from './messages';
import { t as listText } from '../../lists/sharing/messages';

function answersIn(report: SavedReport) {
  const lines = report.lines.map((line) => ({ name: line.name, tries: triesOf(report, line) }));
  return report.words.flatMap((word, place) => {
    const tries = lines.flatMap(({ name, tries }) =>
      (tries[place] ?? []).flatMap(({ outcome, given, isSecond }) =>
        isGrade(outcome) && given ? [{ name, text: given, grade: outcome, isSecond }] : [],
      ),
    );
    return tries.length > 0 ? [{ word, place, tries }] : [];
  });
}

/** Every answer of a game, word by word, for the teacher's last word on it. */
export function Answers({
  report,
  onRuled,
}: {
  report: SavedReport;
  onRuled(): void;
}): VNode | null {
  const [lists = [], reloadLists] = useLoaded(() => loadLists());
  const all = useMemo(() => answersIn(report), [report]);
  const [shown, more] = useFirst(all, t.showAll);
  // Typed answers that were not plainly right are what a teacher comes to look at.
  const [doubtful] = useState(() =>
    all.filter(({ word, tries }) => word.typed && tries.some(({ grade }) => grade !== 'right')),
  );
  if (all.length === 0) return null;

  async function rule(ruling: Ruling): Promise<void> {
    const isSaved = await reports.update(
      report.id,
      (old) => old && { ...old, rulings: withRuling(old.rulings, ruling) },
    );
    if (!isSaved) toast(listText.notSaved, 'error');
    tellMatch(report.id, { ...ruling, word: report.words[ruling.word]! });
    onRuled();
  }

  return (
    <Card title={t.answers} class="report-answers">
      <p class="small">{t.aboutAnswers}</p>
      {shown.map(({ word, place, tries }) => (
        <details key={place} open={doubtful.some((one) => one.place === place)}>
          <summary class="clear-type">
            <PromptAndAnswer word={word} />
          </summary>
          <GivenAnswers
            answers={countAnswers(tries)}
            lang={word.to}
            namesOf={({ text, grade }) =>
              commaList(
                tries
                  .filter((one) => one.grade === grade && answerKey(one.text) === answerKey(text))
                  .map(({ name, isSecond }) => (isSecond ? t.atSecondTry({ name }) : name)),
              )
            }
            onRule={(text, isRight) => rule({ word: place, text, isRight })}
            mayAdd={(text) => text !== word.answer && lacking(lists, word, text).length > 0}
            onAdd={(text) => addAnswer(word, text).finally(reloadLists)}
          />
        </details>
      ))}
      {more}
    </Card>
  );
}
