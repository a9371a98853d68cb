import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadConfig, type Config } from '../../../net';
import type { Findings } from '../../../net/check';
import { Button, Card, formatNumber, Icon } from '../../../ui';
import { advise } from './advice';
import { t } from './messages';
import { t as failures } from '../../../shell/failures/messages';
import './connection.css';

type Finding = Findings[keyof Findings];

const MARKS = { good: 'check', idle: 'minus', bad: 'warning' } as const;

function verdictOn(finding: Finding): keyof typeof MARKS {
  if (finding === 'none' || finding === 'unused' || finding === 'no-webrtc') return 'idle';
  const isGood = typeof finding === 'number' || ['works', 'open', 'hidden'].includes(finding ?? '');
  return isGood ? 'good' : 'bad';
}

interface ReportProps {
  config: Config;
  findings: Findings;
  detail: string | null;
}

function Report({ config, findings, detail }: ReportProps): VNode {
  const advice = advise(config.problem, findings);
  const parts = Object.keys(t.parts) as (keyof Findings)[];
  return (
    <>
      <dl class="connection-parts">
        {parts.map((part) => {
          const finding = findings[part];
          const verdict = verdictOn(finding);
          return (
            <div key={part} data-part={part} data-verdict={verdict}>
              <dt>{t.parts[part]}</dt>
              <dd>
                {typeof finding === 'number'
                  ? `${formatNumber(Math.ceil(finding))} ms`
                  : t.results[finding ?? 'failed']}
                <Icon name={MARKS[verdict]} />
              </dd>
            </div>
          );
        })}
      </dl>
      <p>
        {advice === 'no-webrtc'
          ? `${failures[advice].title}. ${failures[advice].advice}`
          : t.advice[advice]}
      </p>
      {detail && <p class="connection-detail clear-type">{detail}</p>}
    </>
  );
}

export function ConnectionCheck(): VNode {
  const [report, setReport] = useState<ReportProps | null>(null);
  const [running, setRunning] = useState(false);

  async function run(): Promise<void> {
    if (running) return;
    setRunning(true);
    setReport(null);
    try {
      const [config, check] = await Promise.all([loadConfig(), import('../../../net/check')]);
      setReport({ config, ...(await check.checkConnection(config)) });
    } finally {
      setRunning(false);
    }
  }
  return (
    <Card title={t.title}>
      <div class="stack" aria-live="polite">
        {report ? <Report {...report} /> : <p class="muted">{t.intro}</p>}
      </div>
      <Button icon={running ? 'clock' : 'bolt'} aria-busy={running} onClick={run}>
        {running ? t.running : t.run}
      </Button>
    </Card>
  );
}
