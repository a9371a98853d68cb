import { hasRight } from '../model/policy';
import { memberAt, type Room } from '../model/room';
import type { Connections } from '../peers/connection';

/** Passes on what guests have for each other: reactions, and the set-up of their standby links. */
export function forward(room: Room, connections: Connections): { isCarryOnAsked: boolean } {
  let isCarryOnAsked = false;
  for (const from of connections.values()) {
    if (from.inbox.length === 0) continue;
    const member = memberAt(room, from.device);
    for (const message of from.inbox.splice(0)) {
      if (!member || member.presence === 'left') break;
      if (message.t === 'carry-on') isCarryOnAsked ||= hasRight(room, 'carriesOn', from.device);
      else if (message.t === 'signal') {
        const to = connections.get(message.peer);
        const holder = message.isOffer ? to : from;
        if (holder?.isFollower) to?.send({ ...message, peer: from.device });
      } else {
        const reaction = { t: 'reaction', from: member.id, reaction: message.reaction } as const;
        for (const to of connections.values()) if (to.isWelcomed) to.send(reaction);
      }
    }
  }
  return { isCarryOnAsked };
}
