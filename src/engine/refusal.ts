/** Why an action was not applied. Screens turn the reason into words. */
export class Refusal {
  constructor(readonly reason: string) {}
}

export const refuse = (reason: string): Refusal => new Refusal(reason);
