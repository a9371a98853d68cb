/** The reasons that the engine gives for any mode. Rules may give them too. */
export type EngineRefusal = 'malformed' | 'late' | 'not-owner' | 'not-seated' | 'rule-error';

/** Why an action was not applied. Screens turn the reason into words. */
export class Refusal<Reason extends string = string> {
  constructor(readonly reason: Reason) {}
}

export const refuse = <Reason extends string>(reason: Reason): Refusal<Reason> =>
  new Refusal(reason);
