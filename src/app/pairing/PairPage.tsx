import type { VNode } from 'preact';
import { Notice } from '../Notice';
import { Page } from '../Page';
import { enterThrough } from '../play/enter';
import { failures } from '../play/failures';
import { PairGuest } from './PairGuest';
import { strings } from './strings';

export function PairPage(): VNode {
  const [title, advice] = failures()['no-webrtc'];
  return (
    <Page title={strings().joinTitle}>
      {globalThis.RTCPeerConnection ? (
        <PairGuest onLink={enterThrough} />
      ) : (
        <Notice title={title} text={advice} />
      )}
    </Page>
  );
}
