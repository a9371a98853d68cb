import type { VNode } from 'preact';
import { reports } from '../shelves/reports';
import { Button } from '../../../ui';
import { deliveriesStored } from './store-deliveries';
import { navigate } from '../../../shell/address/route';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { t } from './messages';

/** Shows once this device has stored that match's report. */
export function ReportButton({ matchId }: { matchId: string }): VNode | null {
  const [report] = useLoaded(() => reports.value(matchId), deliveriesStored.value);
  if (!report) return null;
  return (
    <Button size="sm" icon="chart" onClick={() => navigate(`#/classes/game/${matchId}`)}>
      {t.report}
    </Button>
  );
}
