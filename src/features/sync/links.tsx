import type { VNode } from 'preact';
import { Icon } from '../../ui/basics';
import { strings } from './entry/strings';

export const SyncLink = (): VNode => (
  <a class="btn" href="#/sync">
    <Icon name="refresh" />
    {strings().name}
  </a>
);

export const BringAlongLink = (): VNode => (
  <a class="btn" href="#/sync/install">
    {strings().bringAlong}
  </a>
);
