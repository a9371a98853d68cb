import type { VNode } from 'preact';
import type { LinkProblem } from './packing';
import { HomeLink, Notice } from '../../../shell/page/Notice';
import { t } from './messages';

export function BadLink({ problem }: { problem: LinkProblem }): VNode {
  const [title, advice] = t.problems[problem];
  return (
    <main>
      <Notice title={title!} text={advice}>
        <HomeLink />
      </Notice>
    </main>
  );
}
