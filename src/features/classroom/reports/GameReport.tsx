import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { schoolClasses, type SchoolClass } from '../shelves/classes';
import { reports, type SavedReport } from '../shelves/reports';
import { commaList, Button, Card, dottedList } from '../../../ui';
import { GRADE_SIGNS } from '../../../ui/words/GivenAnswers';
import { countsAsRight, outcomeOf, scoreOf, scoreOfAll } from '../../../words/reports/gradebook';
import type { Outcome } from '../../../words/reports/report';
import { triesOf, type Try } from '../../../words/reports/sheet';
import { NotFound } from '../../../shell/page/Notice';
import { Page } from '../../../shell/page/Page';
import { Confirm } from '../../../shell/page/Confirm';
import { replaceAddress } from '../../../shell/address/route';
import { PendingPage } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { Answers } from './Answers';
import { deliveriesStored } from './store-deliveries';
import { Hardest, Sharing, Table } from './parts';
import { withWholeNames } from './records';
import { ColumnHead, isNumbered, PromptAndAnswer } from './Prompt';
import { areQuestions, gameOf, listOf, percentOf } from './wording';
import { dayOf, gameRows, playerRows, timeOf, wordRows } from './tables';
import { Tools } from './Tools';
import { roomThatPlayed } from './open-room';
import { t } from './messages';
import { formatMoment } from '../../../shell/page/moment';

/** As many as fit across a sheet of paper. */
const WORDS_PER_TABLE = 20;

const SIGNS: Record<Outcome, string> = {
  ...GRADE_SIGNS,
  silent: '?',
  absent: '–',
  'team-right': '(✓)',
  'team-wrong': '(✗)',
};

function markOf(tries: Try[]): { sign: string; meaning: string; kind: string } {
  const outcome = outcomeOf(tries);
  if (!outcome) return { sign: '·', meaning: t.notAsked, kind: 'none' };
  const later = tries.findLast((one) => countsAsRight(one.outcome))?.outcome;
  if (later && !countsAsRight(outcome)) {
    const meaning = later === 'right' ? t.mended : t.mendedNearly;
    return { sign: SIGNS.wrong + SIGNS[later], meaning, kind: 'mended' };
  }
  return { sign: SIGNS[outcome], meaning: t.outcomes[outcome], kind: outcome };
}

const gridTitle = ({ words }: SavedReport): string =>
  areQuestions(words) ? t.gridOfQuestions : t.grid;

export function GameReport({ id }: { id: string }): VNode {
  const [loaded, reload, isUnread] = useLoaded(async () => {
    const report = await reports.value(id);
    return { report, of: report?.classId ? await schoolClasses.value(report.classId) : undefined };
  }, deliveriesStored.value);
  if (!loaded) return <PendingPage isUnread={isUnread} />;
  return loaded.report ? (
    <Loaded stored={loaded.report} of={loaded.of} reload={reload} />
  ) : (
    <NotFound />
  );
}

interface LoadedProps {
  stored: SavedReport;
  of?: SchoolClass;
  reload(): void;
}

function Loaded({ stored, of, reload }: LoadedProps): VNode {
  const [isDeleting, setDeleting] = useState(false);
  const sheets = useMemo(() => {
    const lines = withWholeNames(stored, of?.roster ?? []).lines.map((line) =>
      of && !line.pupil ? { ...line, name: `${line.name} (${t.guest})` } : line,
    );
    return [{ ...stored, lines: lines.sort((a, b) => a.name.localeCompare(b.name)) }];
  }, [stored, t.guest]);
  const report = sheets[0]!;
  const missing = of?.roster.filter(({ id }) => !report.lines.some(({ pupil }) => pupil === id));
  const back = roomThatPlayed(report.id) ?? (of ? `#/classes/${of.id}/report` : '#/classes');
  const tables = Math.ceil(report.words.length / WORDS_PER_TABLE);
  const marks = report.lines.flatMap((line) => triesOf(report, line).map(markOf));
  const legend = [...new Map(marks.map((mark) => [mark.sign, mark])).values()];
  const score = scoreOfAll(report);
  const share = score.asked > 0 && t.inAll({ share: percentOf(score) });
  return (
    <Page title={`${gameOf(report)}: ${listOf(report)}`} back={back} class="report">
      <p>{dottedList([of?.name, formatMoment(report.at), share])}</p>
      <Tools
        name={`${listOf(report)} ${dayOf(report.at)} ${timeOf(report.at).replace(':', '-')}`}
        tables={[
          { title: gridTitle(report), rows: () => gameRows(report) },
          { title: t.byPlayer, rows: () => playerRows(report) },
          {
            title: areQuestions(report.words) ? t.byQuestion : t.byWord,
            rows: () => wordRows(report),
          },
        ]}
      />
      <Card title={gridTitle(report)}>
        <ul class="row small">
          {legend.map(({ sign, meaning, kind }) => (
            <li key={sign}>
              <b class="report-sign" data-mark={kind}>
                {sign}
              </b>{' '}
              {meaning}
            </li>
          ))}
        </ul>
        {Array.from({ length: tables }, (_, at) => (
          <Grid key={at} report={report} from={at * WORDS_PER_TABLE} />
        ))}
        {!!missing?.length && (
          <p class="muted">{t.notThere({ names: commaList(missing.map(({ name }) => name)) })}</p>
        )}
      </Card>
      <Hardest sheets={sheets} name={listOf(report)} classId={of?.id ?? null} />
      <Answers report={report} onRuled={reload} />
      <Button variant="ghost" icon="trash" onClick={() => setDeleting(true)}>
        {t.delete}
      </Button>
      {isDeleting && (
        <Confirm
          question={t.deleteQuestion}
          warning={t.deleteWarning}
          action={t.delete}
          onConfirm={() => reports.remove(report.id).then(() => replaceAddress(back))}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}

function Grid({ report, from }: { report: SavedReport; from: number }): VNode {
  const words = report.words.slice(from, from + WORDS_PER_TABLE);
  const head = words.map((word, at) => <ColumnHead word={word} number={from + at + 1} />);
  return (
    <>
      <Table label={gridTitle(report)} class="report-grid" head={[t.name, t.right, ...head]}>
        {report.lines.map((line, row) => {
          const [tries, score] = [triesOf(report, line), scoreOf(report, line)];
          return (
            <tr key={row}>
              <th scope="row" dir="auto">
                {line.name}
                <Sharing report={report} pupil={line.pupil} />
              </th>
              <td class="report-figure">
                {percentOf(score)}
                {score.asked > 0 && score.asked < report.words.length && (
                  <small>{t.of({ part: score.right, whole: score.asked })}</small>
                )}
              </td>
              {words.map((_, at) => {
                const own = tries[from + at] ?? [];
                const { sign, meaning, kind } = markOf(own);
                const given = commaList(own.flatMap((one) => one.given || []));
                const label = given ? `${meaning}: ${given}` : meaning;
                return (
                  <td
                    key={at}
                    class="report-sign"
                    data-mark={kind}
                    title={label}
                    aria-label={meaning}
                  >
                    {sign}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </Table>
      {words.some(isNumbered) && (
        <ol class="report-questions clear-type">
          {words.map(
            (word, at) =>
              isNumbered(word) && (
                <li key={at}>
                  <b>{from + at + 1}</b>
                  <p>
                    <PromptAndAnswer word={word} />
                  </p>
                </li>
              ),
          )}
        </ol>
      )}
    </>
  );
}
