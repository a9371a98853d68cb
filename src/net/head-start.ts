import type { Network } from '../room/platform/link';

/** After this long an answer is stale, and a link that nobody has used is closed. */
const KEEP_MS = 5000;

/** Dials `code` at once. The network it returns gives that answer to its first dial of the code. */
export function withHeadStart(network: Network, code: string): Network {
  let ahead: ReturnType<Network['dial']> | null = network.dial(code);
  void ahead.then((outcome) =>
    setTimeout(() => {
      if (ahead && typeof outcome !== 'string') outcome.close();
      ahead = null;
    }, KEEP_MS),
  );
  return {
    ...network,
    dial(dialled) {
      if (dialled !== code || !ahead) return network.dial(dialled);
      const answer = ahead;
      ahead = null;
      return answer;
    },
  };
}
