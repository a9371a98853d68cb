import type { ComponentChildren, VNode } from 'preact';
import { Button, useBack } from '../../../ui';
import type { Saves } from './saves';
import { t } from './messages';

export interface PageProps {
  saves: Saves;
  onBack(): void;
}

/** A screen one step below the menu. */
export function Page(props: { title: string; onBack(): void; children: ComponentChildren }): VNode {
  useBack(props.onBack);
  return (
    <div class="sv-records stack">
      <div class="row">
        <Button icon="back" label={t.back} onClick={props.onBack} />
        <h2>{props.title}</h2>
      </div>
      {props.children}
    </div>
  );
}
