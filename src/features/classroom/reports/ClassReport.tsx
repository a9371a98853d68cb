import type { VNode } from 'preact';
import type { SchoolClass } from '../shelves/classes';
import { Card, labelled } from '../../../ui';
import { Page } from '../../../shell/page/Page';
import { PendingPage } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { deliveriesStored } from './store-deliveries';
import { Games, Hardest, Sharing, Table } from './parts';
import { loadRecord, type PupilRecord } from './records';
import { percentOf, sharedWith } from './wording';
import { pupilRows } from './tables';
import { Tools } from './Tools';
import { t } from './messages';
import { t as homeworkText } from '../homework/messages';
import { formatMoment } from '../../../shell/page/moment';

const LATEST_GAMES = 6;
const LATEST_LISTS = 5;

export function ClassReport({ of }: { of: SchoolClass }): VNode {
  const [record, , isUnread] = useLoaded(() => loadRecord(of), deliveriesStored.value);
  if (!record) return <PendingPage isUnread={isUnread} />;
  const { reports, pupils } = record;
  const latest = reports.slice(0, LATEST_GAMES).reverse();
  const dates = latest.map(({ id, at }) => <a href={`#/classes/game/${id}`}>{formatMoment(at)}</a>);
  const title = labelled(t.report, of.name);
  return (
    <Page title={title} back={`#/classes/${of.id}`} class="report">
      <Tools name={of.name} tables={[{ title: t.games, rows: () => pupilRows(pupils) }]} />
      <Card title={t.overTheWeeks}>
        <p class="small">{t.latest({ count: LATEST_GAMES })}</p>
        <Table label={t.overTheWeeks} head={[t.name, t.all, ...dates]}>
          {pupils.map(({ id, name, total, scores }) => (
            <tr key={id}>
              <th scope="row" dir="auto">
                <a href={`#/classes/${of.id}/${id}`}>{name}</a>
              </th>
              <td class="report-figure">
                {percentOf(total)}
                <SharedGames count={reports.filter((report) => sharedWith(report, id)).length} />
              </td>
              {latest.map((report) => (
                <td key={report.id} class="report-figure">
                  {scores.has(report) ? percentOf(scores.get(report)!) : '–'}
                  <Sharing report={report} pupil={id} />
                </td>
              ))}
            </tr>
          ))}
        </Table>
      </Card>
      <Homework pupils={pupils} />
      {reports.length > 0 && (
        <Hardest listsOnlyShown sheets={reports} name={of.name} classId={of.id} />
      )}
      <Games title={t.games} reports={reports} />
    </Page>
  );
}

const SharedGames = ({ count }: { count: number }): VNode | false =>
  count > 0 && <small class="report-sharing">{t.sharedGames({ count })}</small>;

function Homework({ pupils }: { pupils: PupilRecord[] }): VNode | null {
  const all = pupils.flatMap(({ homework }) => homework).sort((a, b) => b.at - a.at);
  const names = new Map(all.map(({ progress }) => [progress.list, progress.listName]));
  const lists = [...names].slice(0, LATEST_LISTS);
  if (lists.length === 0) return null;
  const title = `${homeworkText.homework} (${homeworkText.selfReported})`;
  return (
    <Card title={title}>
      <Table label={title} head={[t.name, ...lists.map(([, name]) => <bdi>{name}</bdi>)]}>
        {pupils.map(({ id, name, homework }) => (
          <tr key={id}>
            <th scope="row" dir="auto">
              {name}
            </th>
            {lists.map(([list]) => {
              const progress = homework.find((one) => one.progress.list === list)?.progress;
              return (
                <td key={list}>
                  {progress
                    ? homeworkText.knows({ known: progress.known, total: progress.total })
                    : '–'}
                </td>
              );
            })}
          </tr>
        ))}
      </Table>
    </Card>
  );
}
