import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Badge, Button, Card, classes, Modal, TextField, toast } from '../../ui';
import { copy } from '../page/clipboard';
import { config } from '../platform';
import type { RoomProps } from '../visit/context';
import { LazyQrCode } from '../page/LazyQrCode';
import { RoomCode } from '../joining/RoomCode';
import { Slot } from '../feature';
import { t } from './messages';

const inviteBase = (): string => config.value?.inviteBase ?? new URL('./', location.href).href;
export const inviteLink = (code: string): string => `${inviteBase()}#/join/${code}`;
/** The site's address, as one would type it. */
export const siteName = (): string => inviteBase().replace(/^https:\/\/|\/$/g, '');

export function DoorBadges({ context: { room } }: RoomProps): VNode {
  return (
    <div class="row" hidden={!room.locked && !room.hasPassword}>
      {room.locked && (
        <Badge tone="warning" icon="lock">
          {t.locked}
        </Badge>
      )}
      {room.hasPassword && <Badge icon="lock">{t.password}</Badge>}
    </div>
  );
}

export function Invite({ context, ...rest }: RoomProps & { class?: string }): VNode | null {
  const [enlarged, setEnlarged] = useState(false);
  if (context.listing === 'no-webrtc') return null;
  const link = inviteLink(context.code);
  const canShare = 'share' in navigator;

  async function copyLink(): Promise<void> {
    if (await copy(link)) return toast(t.copied, 'success');
    setEnlarged(true);
    toast(t.copyByHand, 'warning');
  }
  const share = (): Promise<unknown> =>
    navigator
      .share?.({ title: 'Pixel Parlor', url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyLink()));

  return (
    <Card class={classes('invite', rest.class)}>
      <div class="invite-main" hidden={context.hidesCode}>
        <div class="stack">
          <h2 class="card-title">{t.invite}</h2>
          <RoomCode code={context.code} />
          <DoorBadges context={context} />
        </div>
        <button class="invite-qr" aria-label={t.showQr} onClick={() => setEnlarged(true)}>
          <LazyQrCode text={link} label={t.scan} />
        </button>
      </div>
      <div class="button-row">
        {canShare && (
          <Button variant="action" size="sm" icon="upload" onClick={share}>
            {t.share}
          </Button>
        )}
        <Button
          variant={canShare ? 'secondary' : 'action'}
          size="sm"
          icon="copy"
          onClick={copyLink}
        >
          {t.copy}
        </Button>
        <Slot name="inviteButtons" context={context} />
      </div>
      {enlarged && (
        <Modal title={t.invite} onClose={() => setEnlarged(false)}>
          <LazyQrCode text={link} label={t.scan} class="invite-qr-large" />
          <TextField clear readOnly label={t.link} value={link} onValue={() => {}} />
        </Modal>
      )}
    </Card>
  );
}
