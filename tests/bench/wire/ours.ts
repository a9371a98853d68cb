// Zombie Pixel's views as a room sends them: the codec's bytes, or a JSON patch where it declines.
import { mode } from '../../../src/modes/zombie-pixel/mode';
import { applyPatch, diff } from '../../../src/room/protocol/patch';

/** Says what kind of message follows. A Colyseus server sends one too. */
export const FRAMING_BYTES = 1;
const [JSON_FRAME, CODEC_FRAME] = [0, 1];
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function patchFrame(sent, view, now: number) {
  const patch = diff(sent, view);
  if (patch === null) return null;
  const message = { t: 'view', now, match: { view: patch } };
  return { kind: JSON_FRAME, bytes: encoder.encode(JSON.stringify(message)) };
}

export function ourWire(seats: number[]) {
  const sent = seats.map(() => null);
  const held = seats.map(() => null);
  return {
    send: (state, now: number) =>
      seats.map((seat, client) => {
        const [previous, view] = [sent[client], mode.view(state, seat)];
        sent[client] = view;
        const bytes = previous && mode.realTime.codec.encode(view, previous);
        if (!bytes) return patchFrame(previous, view, now);
        return bytes.length > 0 ? { kind: CODEC_FRAME, bytes } : null;
      }),

    receive(client: number, { kind, bytes }) {
      held[client] =
        kind === CODEC_FRAME
          ? mode.realTime.codec.decode(bytes, held[client])
          : applyPatch(held[client], JSON.parse(decoder.decode(bytes)).match.view);
    },

    viewAt: (client: number) => held[client],
  };
}
