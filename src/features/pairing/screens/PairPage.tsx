import type { VNode } from 'preact';
import { Notice } from '../../../shell/page/Notice';
import { Page } from '../../../shell/page/Page';
import { enterThrough } from '../../../shell/session/enter';
import { t as failures } from '../../../shell/failures/messages';
import { PairGuest } from './PairGuest';
import { t } from './messages';

export function PairPage(): VNode {
  const { title, advice } = failures['no-webrtc'];
  return (
    <Page title={t.joinTitle}>
      {globalThis.RTCPeerConnection ? (
        <PairGuest onLink={enterThrough} />
      ) : (
        <Notice title={title} text={advice} />
      )}
    </Page>
  );
}
