let turns = 0;

/** A tick comes after all microtasks, and is much cheaper than a turn of the event loop, which is let in now and then. */
const microtasksDone = () =>
  new Promise((resolve) => (++turns % 1000 ? process.nextTick(resolve) : setImmediate(resolve)));

/** A clock that jumps from one timer to the next. Timers due together run in the order they were set. */
export class VirtualTime {
  private time = 0;
  private count = 0;
  private heap = [];
  private outside = new Set();

  now = () => this.time;

  after = (delayMs, run) => {
    const timer = { at: this.time + Math.max(0, delayMs), order: this.count++, run };
    this.push(timer);
    return () => void (timer.run = null);
  };

  /** Time stands still until `promise`, which does real work such as an import, has settled. */
  waitFor(promise) {
    const tracked = promise.catch(() => {}).finally(() => this.outside.delete(tracked));
    this.outside.add(tracked);
    return promise;
  }

  async run(durationMs) {
    const end = this.time + durationMs;
    await this.settle();
    while (this.heap.length > 0 && this.heap[0].at <= end) {
      const timer = this.pop();
      if (!timer.run) continue;
      this.time = timer.at;
      timer.run();
      await microtasksDone();
      if (this.outside.size > 0) await this.settle();
    }
    this.time = end;
  }

  /** Runs until `done()`, and returns how long that took. */
  async until(done, limitMs = 60_000, what = String(done), everyMs = 20) {
    const start = this.time;
    await this.settle();
    while (!done()) {
      if (this.time - start > limitMs) throw new Error(`Not within ${limitMs} ms: ${what}`);
      await this.run(everyMs);
    }
    return this.time - start;
  }

  /** Runs until `promise` has a value, and returns it. */
  async result(promise, limitMs = 60_000) {
    let settled = false;
    const watched = promise.finally(() => (settled = true));
    watched.catch(() => {});
    await this.until(() => settled, limitMs, 'an answer');
    return watched;
  }

  private async settle() {
    // A tick that is asked for outside a microtask would come before them.
    await null;
    await microtasksDone();
    while (this.outside.size > 0) {
      await Promise.all(this.outside);
      await microtasksDone();
    }
  }

  private before = (a, b) => a.at < b.at || (a.at === b.at && a.order < b.order);

  private push(timer) {
    const { heap } = this;
    let index = heap.length;
    for (; index > 0 && this.before(timer, heap[(index - 1) >> 1]); index = (index - 1) >> 1) {
      heap[index] = heap[(index - 1) >> 1];
    }
    heap[index] = timer;
  }

  private pop() {
    const { heap } = this;
    const [first] = heap;
    const last = heap.pop();
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && this.before(heap[child + 1], heap[child])) child++;
      if (!this.before(heap[child], last)) break;
      heap[index] = heap[child];
      index = child;
    }
    if (heap.length > 0) heap[index] = last;
    return first;
  }
}
