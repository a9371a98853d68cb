import type { VNode } from 'preact';
import { Icon } from '../../ui/basics';
import { t } from './entry/messages';

export const SyncLink = (): VNode => (
  <a class="btn" href="#/sync">
    <Icon name="refresh" />
    {t.name}
  </a>
);

export const BringAlongLink = (): VNode => (
  <a class="btn" href="#/sync/install">
    {t.bringAlong}
  </a>
);
