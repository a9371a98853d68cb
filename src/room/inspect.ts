// A read-only look inside a session, for the simulator, benchmarks and the debug panel.
import type { Match, SeatId } from '../engine';
import type { Session } from './api';
import type { ClientState } from './client/client';
import type { CheckpointFields } from './failover/checkpoint';
import type { HostState } from './host/lifecycle';
import { actingOwner } from './model/members';
import type { DeviceId, Room } from './model/room';
import type { Pledge, Term } from './protocol/term';
import { RoomSession } from './session';

export interface HostInspection {
  state: HostState['is'];
  room: Room;
  epoch: number;
  term: Term;
  revision: number;
  safeRevision: number;
  guests: DeviceId[];
  /** The guests that are sent the sealed room, the first to take over first. */
  followers: DeviceId[];
  match: Readonly<
    Pick<Match, 'state' | 'now' | 'key' | 'mode' | 'seats' | 'isOnLastScreen'>
  > | null;
  /** What its features would put in a checkpoint now. */
  kept: Partial<CheckpointFields>;
  /** What that seat should see now, made anew by the rules. */
  freshView(seat: SeatId): unknown;
}

export interface Inspection {
  device: DeviceId;
  client: ClientState['is'];
  pledge: Pledge | null;
  /** The room as this device last saw it. */
  room: Room | null;
  /** The key of its sealed copy, and the keys that it has a share of. */
  copyKey: string | null;
  shares: string[];
  links: number;
  host: HostInspection | null;
}

export function inspect(session: Session): Inspection {
  if (!(session instanceof RoomSession)) throw new TypeError('Not a session of this app');
  const { device, client, host } = session;
  return {
    device: device.id,
    client: client.state.is,
    pledge: device.voter.pledge,
    room: device.room,
    copyKey: device.holder.copy?.keyId ?? null,
    shares: device.voter.ticket.shares.map(({ keyId }) => keyId),
    links: device.contacts.all.filter(({ channel }) => channel.isOpen).length,
    host: host && {
      state: host.state.is,
      room: host.room,
      epoch: host.succession.election.epoch,
      term: host.succession.election.term,
      revision: host.revision,
      safeRevision: host.succession.replicator.safeRevision,
      guests: [...host.connections.keys()],
      followers: host.succession.replicator.followers.map(({ connection }) => connection.device),
      match: host.driver.match,
      kept: Object.assign({}, ...host.parts.map((part) => part.saved?.())),
      freshView(seat) {
        const { match } = host.driver;
        return match?.view(seat, !match.hasSeat(seat) && seat === actingOwner(host.room));
      },
    },
  };
}
