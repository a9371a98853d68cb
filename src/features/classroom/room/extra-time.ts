import * as v from 'valibot';
import { command, type InputsOf } from '../../../room/host/command';
import type { HostContext, HostPart } from '../../../room/host/feature';
import type { Room } from '../../../room/model/room';
import { FactorsSchema, type Factors } from './class';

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
    const byPupil = new Map<string | null, number>(this.factors);
    const bySeat = members.flatMap(({ id, pupil }) =>
      byPupil.has(pupil) ? [[id, byPupil.get(pupil)]] : [],
    );
    const most = Math.max(1, ...byPupil.values());
    match.extraTime = most > 1 ? { factors: Object.fromEntries(bySeat), most } : undefined;
  }

  saved(): { extraTime: Factors } {
    return { extraTime: this.factors };
  }
}
