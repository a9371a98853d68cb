import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../ui';
import { BackupCard } from '../../backup/file/BackupCard';
import { Page } from '../../../shell/page/Page';
import { t } from './messages';

const ICONS: IconName[] = ['download', 'home', 'upload'];

/** iOS suspends whichever of Safari and the installed app is behind, so no link can join the two. */
export function MoveIntoApp(): VNode {
  return (
    <Page title={t.oneDevice} back="#/sync" class="page-narrow">
      <p class="muted">{t.moveWhy}</p>
      <ol class="how-to">
        {t.moveSteps.map((step, at) => (
          <li key={step}>
            <Icon name={ICONS[at]} />
            {step}
          </li>
        ))}
      </ol>
      <BackupCard canErase={false} />
      <a href="#/sync">{t.moveLive}</a>
    </Page>
  );
}
