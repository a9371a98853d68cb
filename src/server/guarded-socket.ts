import { WebSocket } from 'ws';
import { Budget, type Limits } from './limits';
import { checkMessage } from './message';

/**
 * PeerServer has no hook between a socket and its handlers, so the socket itself does the checking.
 * Only a sender ever loses its socket: nothing that others send can cost a host its room code.
 */
export function guardedSocketClass(
  limits: Limits,
  registeredIds: ReadonlySet<string>,
): typeof WebSocket {
  const undeliverable = new Budget(limits.undeliverableBytes);
  let totalBacklog = 0;

  class GuardedSocket extends WebSocket {
    private readonly budget = new Budget(limits.bytesPerSocket);

    override emit(event: string, ...args: unknown[]): boolean {
      const isFrame = event === 'message' || event === 'ping' || event === 'pong';
      return (!isFrame || this.admit(event, args[0] as Buffer)) && super.emit(event, ...args);
    }

    /** PeerServer sends only JSON text. What a receiver has no room for is dropped. */
    override send(text: string): void {
      if (this.isBackedUp()) return;
      totalBacklog += text.length;
      super.send(text, () => (totalBacklog -= text.length));
    }

    private admit(kind: 'message' | 'ping' | 'pong', data: Buffer): boolean {
      if (this.readyState !== WebSocket.OPEN) return false;
      const charge = Math.max(data.length, limits.leastChargeBytes);
      if (!this.budget.spend(charge)) {
        this.terminate();
        return false;
      }
      if (kind === 'ping' && this.bufferedAmount === 0) this.pong(data);
      if (kind !== 'message') return true;
      const checked = checkMessage(data.toString());
      if (checked === 'invalid') return false;
      return checked.to === null || registeredIds.has(checked.to) || undeliverable.spend(charge);
    }

    private isBackedUp(): boolean {
      const allowed = totalBacklog > limits.backlogBytes ? 0 : limits.backlogBytesPerSocket;
      return this.bufferedAmount > allowed;
    }
  }
  return GuardedSocket as typeof WebSocket;
}
