// What the reports of a game, a class and a pupil have in common.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { schoolClasses } from '../shelves/classes';
import type { SavedReport } from '../shelves/reports';
import { lists, loadLists, newListId, saveList } from '../../../storage/lists';
import { Button, Card, toast } from '../../../ui';
import { useFirst } from '../../../ui/molecules/useFirst';
import { inLanguage } from '../../../ui/words/inLanguage';
import { listToReteach, missedWords, scoreOfAll } from '../../../words/reports/gradebook';
import type { Sheet } from '../../../words/reports/sheet';
import { MAX_LIST_NAME_LENGTH, MAX_LIST_ROWS } from '../../../words/list';
import { navigate } from '../../../shell/address/route';
import { Prompt } from './Prompt';
import { areQuestions, gameOf, listOf, percentOf, sharedWith } from './wording';
import { t } from './messages';
import { t as listText } from '../../lists/sharing/messages';
import { formatMoment } from '../../../shell/page/moment';
import './reports.css';

interface TableProps {
  label: string;
  head: ComponentChildren[];
  class?: string;
  children: ComponentChildren;
}

/** Scrolls sideways by itself, with its first column standing still. */
export const Table = ({ label, head, children, ...rest }: TableProps): VNode => (
  <div class="report-table" role="group" aria-label={label} tabIndex={0}>
    <table class={rest.class}>
      <thead>
        <tr>
          {head.map((cell, at) => (
            <th key={at} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </div>
);

/** Says with whom a pupil shared a device in that game, if they did. */
export function Sharing({
  report,
  pupil,
}: {
  report: SavedReport;
  pupil: string | null;
}): VNode | null {
  const names = sharedWith(report, pupil);
  return names ? <small class="report-sharing">{t.sharedDevice({ names })}</small> : null;
}

interface HardestProps {
  sheets: Sheet[];
  /** What a list of these words is named after. */
  name: string;
  classId: string | null;
  /** Without it, the list has every word that was missed. */
  listsOnlyShown?: boolean;
}

export function Hardest({ sheets, name, classId, listsOnlyShown }: HardestProps): VNode {
  const missed = useMemo(() => missedWords(sheets), [sheets]);
  const [shown, more] = useFirst(missed, t.showAll);
  const [isSaving, setSaving] = useState(false);

  const [title, heading] = sheets.some(({ words }) => areQuestions(words))
    ? [t.hardestQuestions, t.question]
    : [t.hardest, t.word];

  async function teachAgain(): Promise<void> {
    setSaving(true);
    const words = (listsOnlyShown ? shown : missed).slice(0, MAX_LIST_ROWS).map(({ word }) => word);
    const list = {
      id: newListId(),
      name: t.again({ name }).slice(0, MAX_LIST_NAME_LENGTH),
      ...listToReteach(
        words,
        sheets.flatMap((sheet) => sheet.words),
        await loadLists(lists.atHand),
      ),
    };
    const isSaved = await saveList(list);
    setSaving(false);
    if (!isSaved) return toast(listText.notSaved, 'error');
    if (classId)
      await schoolClasses.update(
        classId,
        (old) => old && { ...old, lists: [list.id, ...old.lists] },
      );
    toast(t.listMade({ name: list.name }), 'success');
    navigate(classId ? `#/classes/${classId}` : '#/lists');
  }

  return (
    <Card title={title}>
      {missed.length === 0 && (
        <p class="muted">
          {sheets.some((sheet) => scoreOfAll(sheet).asked > 0) ? t.noneMissed : t.noneAsked}
        </p>
      )}
      {missed.length > 0 && (
        <>
          <Table label={title} head={[heading, t.answer, t.missedBy, t.given]}>
            {shown.map(({ word, right, asked, given }, at) => (
              <tr key={at}>
                <th scope="row" dir="auto">
                  <Prompt word={word} />
                </th>
                <td dir="auto">{inLanguage(word.to)(word.answer)}</td>
                <td class="report-figure">{t.of({ part: asked - right, whole: asked })}</td>
                <td>
                  {[...given]
                    .sort((a, b) => b[1] - a[1])
                    .map(([text, count], place) => [
                      place > 0 && ', ',
                      inLanguage(word.to)(text),
                      count > 1 && ` (${count}×)`,
                    ])}
                </td>
              </tr>
            ))}
          </Table>
          {more}
          <Button variant="primary" icon="refresh" disabled={isSaving} onClick={teachAgain}>
            {t.teachAgain}
          </Button>
        </>
      )}
    </Card>
  );
}

/** The game as far as it is about one pupil. */
export const ownPart = (report: SavedReport, pupil: string): SavedReport => ({
  ...report,
  lines: report.lines.filter((line) => line.pupil === pupil),
});

interface GamesProps {
  title: string;
  reports: SavedReport[];
  /** Gives this pupil's shares in place of everyone's. */
  pupil?: string;
}

export function Games({ title, reports, pupil }: GamesProps): VNode {
  const [shown, more] = useFirst(reports, t.showAll);
  return (
    <Card title={title}>
      {reports.length === 0 && <p class="muted">{t.noGames}</p>}
      {reports.length > 0 && (
        <Table label={title} head={[t.date, t.game, t.list, t.right]}>
          {shown.map((report) => (
            <tr key={report.id}>
              <th scope="row">
                <a href={`#/classes/game/${report.id}`}>{formatMoment(report.at)}</a>
              </th>
              <td>{gameOf(report)}</td>
              <td dir="auto">{listOf(report)}</td>
              <td class="report-figure">
                {percentOf(scoreOfAll(pupil ? ownPart(report, pupil) : report))}
                {pupil && <Sharing report={report} pupil={pupil} />}
              </td>
            </tr>
          ))}
        </Table>
      )}
      {more}
    </Card>
  );
}
