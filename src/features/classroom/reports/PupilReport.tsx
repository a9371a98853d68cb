import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SchoolClass } from '../shelves/classes';
import { loadLists, type WordList } from '../../../storage/lists';
import { formatPercent, Badge, Card, percentage, labelled } from '../../../ui';
import { LineChart } from '../../../ui/organisms/LineChart';
import { inLanguage } from '../../../ui/words/inLanguage';
import { textOf } from '../../../words/list';
import { NotFound } from '../../../shell/page/Notice';
import { Page } from '../../../shell/page/Page';
import { PendingPage } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { deliveriesStored } from './store-deliveries';
import { Games, Hardest, ownPart } from './parts';
import { loadRecord } from './records';
import { pupilRows } from './tables';
import { Tools } from './Tools';
import { t } from './messages';
import { t as homeworkText } from '../homework/messages';
import { formatDay } from '../../../shell/page/moment';

/** Homework names a row by the start of its term, or by its answer if the term is only a picture. */
const languageOf = (text: string, list: WordList | undefined): string | null =>
  list?.languages[list.rows.some(([term]) => textOf(term).startsWith(text)) ? 0 : 1] ?? null;

export function PupilReport({ of, id }: { of: SchoolClass; id: string }): VNode {
  const [record, , isUnread] = useLoaded(() => loadRecord(of, id), deliveriesStored.value);
  const [lists] = useLoaded(loadLists);
  const pupil = record?.pupils[0];
  const own = useMemo(
    () => [...(pupil?.scores.keys() ?? [])].map((report) => ownPart(report, id)),
    [pupil],
  );
  if (!pupil) return record ? <NotFound /> : <PendingPage isUnread={isUnread} />;
  const scores = [...pupil.scores].filter(([, { asked }]) => asked > 0).reverse();
  return (
    <Page title={`${pupil.name} (${of.name})`} back={`#/classes/${of.id}/report`} class="report">
      <Tools name={pupil.name} tables={[{ title: t.games, rows: () => pupilRows([pupil]) }]} />
      {scores.length > 1 && (
        <Card title={t.overTheWeeks}>
          <LineChart
            label={t.right}
            values={scores.map(([, { right, asked }]) => percentage(right, asked))}
            max={100}
            format={(value) => formatPercent(value / 100)}
            from={formatDay(scores[0]![0].at)}
            to={formatDay(scores.at(-1)![0].at)}
          />
        </Card>
      )}
      {pupil.homework.length > 0 && (
        <Card title={homeworkText.homework}>
          {pupil.homework.map(({ at, progress: { list, listName, known, total, hard } }) => (
            <div key={list}>
              <p>
                <bdi>{listName}</bdi>, {formatDay(at)}: {homeworkText.knows({ known, total })}{' '}
                <Badge>{homeworkText.selfReported}</Badge>
              </p>
              {hard.length > 0 && (
                <p class="small clear-type">
                  {labelled(homeworkText.stillLearning, '')}
                  {hard.map((text, place) => [
                    place > 0 && ', ',
                    inLanguage(
                      languageOf(
                        text,
                        lists?.find((one) => one.id === list),
                      ),
                    )(text),
                  ])}
                </p>
              )}
            </div>
          ))}
        </Card>
      )}
      {/* A list goes where no pupil's name may: to colleagues, and past an erasure. */}
      {own.length > 0 && (
        <Hardest listsOnlyShown sheets={own} name={formatDay(Date.now())} classId={null} />
      )}
      <Games title={t.games} reports={[...pupil.scores.keys()]} pupil={id} />
    </Page>
  );
}
