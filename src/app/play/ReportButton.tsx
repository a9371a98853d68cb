import type { VNode } from 'preact';
import { reports } from '../../storage/reports';
import { Button } from '../../ui';
import { lettersFiled } from '../reports/filing';
import { strings } from '../reports/strings';
import { navigate } from '../route';
import { useLoaded } from '../useLoaded';

/** Shows once this device has stored that match's report. */
export function ReportButton({ matchId }: { matchId: string }): VNode | null {
  const [report] = useLoaded(() => reports.value(matchId), lettersFiled.value);
  if (!report) return null;
  return (
    <Button size="sm" icon="chart" onClick={() => navigate(`#/classes/game/${matchId}`)}>
      {strings().report}
    </Button>
  );
}
