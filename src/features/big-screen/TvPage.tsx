import type { VNode } from 'preact';
import { Button, Card, Toggle } from '../../ui';
import { JoinForm } from '../../shell/joining/JoinForm';
import { Page } from '../../shell/page/Page';
import { openRoom } from '../../shell/session/enter';
import { RoomPage } from '../../shell/frame';
import { route } from '../../shell/address/route';
import { codeHidden } from '../../shell/session/hidden-code';
// Loaded with the page, so that the room's lazy parts are there at once.
import './screen';
import { t } from './messages';

/** `#/tv/<CODE>` shows that room; `#/tv` asks which. */
export function TvPage(): VNode {
  if (route.value.id) return <RoomPage />;
  return (
    <Page title={t.title} class="page-narrow">
      <p class="muted">{t.intro}</p>
      <Card title={t.create}>
        <p>{t.createHint}</p>
        <Button variant="brand" icon="tv" onClick={() => openRoom('tv')}>
          {t.open}
        </Button>
      </Card>
      <Card title={t.existing}>
        <JoinForm page="tv" />
      </Card>
      <Toggle
        label={t.hideCode}
        checked={codeHidden.value}
        onValue={(on) => (codeHidden.value = on)}
      />
    </Page>
  );
}
