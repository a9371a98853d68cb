/** Steps in a row. What fails only once or twice may have been a link, or the browser. */
const MAX_FAILED_STEPS = 3;

/** Keeps an exception in one part of a host's step from the other parts. */
export class Guard {
  private failedSteps = 0;
  private hasFailed = false;

  constructor(private readonly report: (error: unknown) => void) {}

  /** The part's result, or undefined if it throws. */
  run<T>(part: () => T): T | undefined {
    try {
      return part();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** The same for a part that asks the match's rules something. */
  runWithRules<T>(part: () => T): T | undefined {
    const outcome = this.run(() => ({ result: part() }));
    this.hasFailed ||= !outcome;
    return outcome?.result;
  }

  /** Says how the parts with rules have fared in the step that now ends. */
  endStep(): 'fine' | 'failed' | 'keeps-failing' {
    this.failedSteps = this.hasFailed ? this.failedSteps + 1 : 0;
    this.hasFailed = false;
    if (this.failedSteps < MAX_FAILED_STEPS) return this.failedSteps > 0 ? 'failed' : 'fine';
    this.failedSteps = 0;
    return 'keeps-failing';
  }
}
