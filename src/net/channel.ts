import { MAX_FRAME_BYTES, type Link, type LinkListener } from '../room/platform/link';

/** How long a closing link may take to deliver what it still holds. */
const LINGER_MS = 5000;

/** Makes a link of an open data channel. `release` frees the connection under it. */
export function channelLink(
  connection: RTCPeerConnection,
  channel: RTCDataChannel,
  release: () => void,
): Link {
  let listener: LinkListener | null = null;
  let state: 'open' | 'closed-here' | 'closed-there' = 'open';
  const early: Uint8Array[] = [];
  const watch = new AbortController();
  const on = { signal: watch.signal };

  function end(): void {
    watch.abort();
    release();
    if (state !== 'open') return;
    state = 'closed-there';
    listener?.closed();
  }

  function close(): void {
    if (state === 'open') {
      setTimeout(end, LINGER_MS);
      if (channel.bufferedAmount === 0) channel.close();
      else channel.addEventListener('bufferedamountlow', () => channel.close(), on);
    }
    state = 'closed-here';
  }

  function receive({ data }: MessageEvent): void {
    if (state !== 'open') return;
    // Text is no frame, but whoever sends it should be judged like any other sender of junk.
    const frame = typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
    if (listener) listener.frame(frame);
    else early.push(frame);
  }

  // A tab that closes tells nobody unless its connections are closed first.
  function leavePage(): void {
    state = 'closed-here';
    end();
  }

  channel.binaryType = 'arraybuffer';
  channel.addEventListener('message', receive, on);
  channel.addEventListener('close', end, on);
  connection.addEventListener(
    'connectionstatechange',
    () => connection.connectionState === 'failed' && end(),
    on,
  );
  addEventListener('pagehide', leavePage, on);

  return {
    send(frame) {
      if (frame.length > MAX_FRAME_BYTES) throw new RangeError('The frame is too large');
      if (state !== 'open' || channel.readyState !== 'open') return;
      try {
        channel.send(frame as Uint8Array<ArrayBuffer>);
      } catch {
        // The send queue is full. Going on without this frame would leave a hole.
        queueMicrotask(end);
      }
    },
    backlog: () => (state === 'open' ? channel.bufferedAmount : 0),
    close,
    listen(next) {
      const missedClose = !listener && state === 'closed-there';
      listener = next;
      // A listener may hand over to another, or close, in the middle of these.
      while (early.length > 0 && state !== 'closed-here') listener.frame(early.shift()!);
      if (missedClose && state === 'closed-there') listener.closed();
    },
  };
}
