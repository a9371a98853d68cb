import * as v from 'valibot';
import { command, type InputsOf } from '../../../room/host/command';
import type { HostContext, HostPart } from '../../../room/host/feature';
import type { Room } from '../../../room/model/room';
import { FactorsSchema, type Factors } from './class';
import { pupilsAt } from './pupils';

declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<ExtraTimes['commands']> {}
}

/** Tells the match who has extra time. It is kept out of the room's data, which every guest is sent. */
export class ExtraTimes implements HostPart {
  readonly commands = {
    'extra-time': command({
      schema: v.object({ factors: FactorsSchema }),
      who: 'opener',
      when: 'any',
      run: ({ factors }, { room }) => {
        if (!room.class) return 'no-class';
        this.factors = factors;
        return room;
      },
    }),
  };
  private factors: Factors;

  constructor(private readonly host: HostContext) {
    this.factors = host.checkpoint.extraTime;
  }

  /** A pupil who has just picked their name is about to be seated. */
  update(room: Room): Room {
    this.follow(room);
    return room;
  }

  follow({ members }: Room): void {
    const { match } = this.host.driver;
    if (!match) return;
    const byPupil = new Map(this.factors);
    const mostAmong = (pupils: string[]): number =>
      Math.max(1, ...pupils.map((pupil) => byPupil.get(pupil) ?? 1));
    const most = mostAmong([...byPupil.keys()]);
    if (most === 1) return void delete match.extraTime;
    const bySeat = members.map((member) => [member.id, mostAmong(pupilsAt(member))]);
    match.extraTime = { factors: Object.fromEntries(bySeat), most };
  }

  saved(): { extraTime: Factors } {
    return { extraTime: this.factors };
  }
}
