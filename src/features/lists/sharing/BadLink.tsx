import type { VNode } from 'preact';
import type { LinkProblem } from './packing';
import { HomeLink, Notice } from '../../../shell/page/Notice';
import { strings } from './strings';

export function BadLink({ problem }: { problem: LinkProblem }): VNode {
  const [title, advice] = strings().problems[problem];
  return (
    <main>
      <Notice title={title!} text={advice}>
        <HomeLink />
      </Notice>
    </main>
  );
}
