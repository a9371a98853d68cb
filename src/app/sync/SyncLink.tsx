import type { VNode } from 'preact';
import { defineStrings, Icon } from '../../ui';

export const syncTitle = defineStrings({
  en: 'Sync with your other device',
  de: 'Mit deinem anderen Gerät abgleichen',
});

export const SyncLink = (): VNode => (
  <a class="btn" href="#/sync">
    <Icon name="refresh" />
    {syncTitle()}
  </a>
);
