// What other pages need of sync. The home screen's script names every file that a page loads, so
// it is given only this one.
import type { ComponentType, VNode } from 'preact';
import { defineStrings, Icon } from '../../ui/basics';

const title = defineStrings({
  en: 'Sync with your other device',
  de: 'Mit deinem anderen Gerät abgleichen',
});

export const SyncLink = (): VNode => (
  <a class="btn" href="#/sync">
    <Icon name="refresh" />
    {title()}
  </a>
);

export async function loadSyncPage(): Promise<ComponentType> {
  const { SyncPage } = await import('./screens/SyncPage');
  return () => <SyncPage title={title()} />;
}
