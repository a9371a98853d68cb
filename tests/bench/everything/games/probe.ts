/** Runs in the built app's page. It times answers, and puts the running match at another moment. */
export function installProbe() {
  /** Since the last `answer()`. */
  let input: { at: number; paintedAt: number } | null = null;
  const underWay = new Set<Promise<unknown>>();
  const waitFor = (work: Promise<unknown>) => {
    underWay.add(work);
    void work.finally(() => underWay.delete(work));
  };

  // Element Timing tells when the frame with a new dot of text, and so all before it, is on screen.
  const dots = new Map<Element, ((at: number) => void) | null>();
  new PerformanceObserver((list) => {
    for (const { element, renderTime } of list.getEntries()) {
      dots.get(element)?.(renderTime);
      dots.set(element, null);
    }
  }).observe({ type: 'element' });
  function awaitPaint() {
    const timed = input;
    if (!timed) return;
    for (const [dot, isDue] of dots) if (!isDue && dots.delete(dot)) dot.remove();
    const dot = Object.assign(document.createElement('div'), { textContent: '.' });
    dot.setAttribute('elementtiming', 'dot');
    dot.style.cssText =
      'position:fixed;inset:0 auto auto 0;width:8px;height:8px;contain:strict;font:8px/1 monospace;pointer-events:none';
    document.body.append(dot);
    const painted = new Promise<number>((resolve) => dots.set(dot, resolve));
    waitFor(painted.then((at) => (timed.paintedAt = Math.max(timed.paintedAt, at))));
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'click', 'keydown']) {
    const note = ({ timeStamp }: Event) => {
      input ??= { at: timeStamp, paintedAt: 0 };
      awaitPaint();
    };
    addEventListener(type, note, true);
  }

  /** Calls `changed` at each change of the app's elements, until the returned function is called. */
  function onChanges(changed: () => void) {
    const observer = new MutationObserver(changed);
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.getElementById('app')!, all);
    return () => observer.disconnect();
  }

  /** The view that follows a request is part of the answer, as is what its acknowledgement changes. */
  async function follow(session, acknowledged: Promise<unknown>) {
    const stop = session.subscribe(() => (stop(), awaitPaint()));
    await acknowledged;
    stop();
    await scheduler.postTask(onChanges(awaitPaint), { priority: 'user-blocking' });
  }

  const sessionIn = (node) =>
    node?.props?.context?.session ?? node?.__k?.map(sessionIn).find(Boolean);
  const watched = new WeakSet();
  /** Found in Preact's tree, so that the app needs no hook for the benchmark. */
  function session() {
    const found = sessionIn(document.getElementById('app')!.__k);
    if (!found?.host) return null;
    for (const name of watched.has(found) ? [] : ['act', 'command']) {
      const send = found[name];
      found[name] = (request) => {
        const acknowledged = send(request);
        // A real-time game shows its own player's step before the host has it.
        const isPredicted = name === 'act' && found.host?.driver.match?.mode.realTime;
        if (input && !input.paintedAt && !isPredicted) waitFor(follow(found, acknowledged));
        return acknowledged;
      };
    }
    watched.add(found);
    return found;
  }

  const shown = (selector: string) =>
    new Promise<void>((resolve) => {
      const look = () => document.querySelector(selector) && (stop(), resolve());
      const stop = onChanges(look);
      look();
    });

  const inTime = (work: Promise<unknown>, what: string) =>
    new Promise((resolve, reject) => {
      setTimeout(reject, 10_000, new Error(`No ${what} came`));
      work.then(resolve, reject);
    });

  let begun;
  let jumps = 0;
  window.probe = {
    session,
    /** Makes the coming input's answer last until this shows. */
    expect: (selector: string) => waitFor(shown(selector).then(awaitPaint)),
    forget: () => void (input = null),
    async answer() {
      // A touch that no listener can cancel is confirmed before the page has it.
      for (let frame = 0; !input && frame < 3; frame++) await new Promise(requestAnimationFrame);
      while (underWay.size > 0) await inTime(Promise.all(underWay), 'answer');
      const answered = input;
      input = null;
      return answered && answered.paintedAt - answered.at;
    },
    /** Notes the running match as the one to jump in, and tells how to play its like. */
    begin() {
      const { room, driver } = session().host;
      const { mode, seats, settings, content } = driver.match;
      begun = { room, mode, content, Match: driver.match.constructor };
      // As in any real match, the first deadline passes before a tap: the word games index their words then.
      const firstWake = Math.min(mode.wakeAt(driver.match.state) ?? 0, 20_000);
      new begun.Match(mode, driver.match.snapshot(), content).advance(firstWake);
      return { id: mode.id, seats, settings, attachment: driver.usableAttachment(room) };
    },
    /** Under a new id, so that the screen keeps nothing of the moment before. */
    async jump(moment: string, isRevealSkipped: boolean) {
      const { host } = session();
      const match = { ...begun.room.match, id: `jump${++jumps}`, isRevealSkipped };
      // Screens show less of bots than of people, so in a room they pass for people.
      const { code, members: all } = begun.room;
      const members = all.map((member) => (code ? { ...member, bot: null } : member));
      host.room = { ...host.room, edition: host.room.edition + 1, pausedBy: null, members, match };
      host.driver.play(new begun.Match(begun.mode, JSON.parse(moment), begun.content));
      // Past the countdown that follows a pause in a real-time game.
      host.state = { is: 'running' };
      host.wake();
      await inTime(
        shown(`[data-match=${match.id}] :is([data-announcement], [data-reveal])`),
        'screen',
      );
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
    },
    /** The boxes of those in sight whose middle a finger would hit. */
    targets: (selector: string) =>
      [...document.querySelectorAll(selector)].flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const name = element.ariaLabel ?? element.textContent.trim().slice(0, 20);
        const isHit = element.contains(document.elementFromPoint(x, y));
        return isHit ? { x, y, width, height, name } : [];
      }),
  };
}
