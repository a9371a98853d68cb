// Faults of layout. Each function runs in the page, and gives what it found in words.

export function findOverflow(mayScroll?: boolean) {
  const root = document.documentElement;
  const phase = document.querySelector('main')?.dataset.phase;
  const isPlaying = Boolean(phase) && phase !== 'lobby';
  const mustFit = !(mayScroll ?? !isPlaying);
  const problems: string[] = [];
  if (root.scrollWidth > root.clientWidth) problems.push(`page is ${root.scrollWidth} px wide`);
  if (mustFit && root.scrollHeight > innerHeight + 1) {
    problems.push(`page is ${root.scrollHeight} px high during play`);
  }
  for (const body of document.querySelectorAll('dialog[open] .modal-body')) {
    const excess = body.scrollWidth - body.clientWidth;
    if (excess > 1) problems.push(`a dialog's content is ${excess} px too wide`);
  }

  const scrolls = (element: Element | null, axis: 'overflowX' | 'overflowY'): boolean =>
    element !== null &&
    (/auto|scroll/.test(getComputedStyle(element)[axis]) || scrolls(element.parentElement, axis));
  for (const control of document.querySelectorAll('button, a, input, select, h1, h2')) {
    const box = control.getBoundingClientRect();
    if (box.width <= 1 || !control.checkVisibility({ visibilityProperty: true })) continue;
    const sideways = box.left < -1 || box.right > innerWidth + 1;
    const upright = mustFit && (box.top < -1 || box.bottom > innerHeight + 1);
    if (
      (sideways && !scrolls(control, 'overflowX')) ||
      (upright && !scrolls(control, 'overflowY'))
    ) {
      problems.push(`off the screen: ${control.outerHTML.slice(0, 120)}`);
    }
  }
  return problems;
}

/** Lists that have rows, and room for less than half of the first. */
export function findSqueezedLists() {
  return [...document.querySelectorAll('ul, ol, [role=list]')].flatMap((list) => {
    if (!list.checkVisibility({ visibilityProperty: true }) || list.closest('.sr-only')) return [];
    const row = [...list.children].find(
      (row) => row.offsetHeight > 0 && getComputedStyle(row).position !== 'absolute',
    );
    if (!row || list.offsetHeight >= row.offsetHeight / 2) return [];
    return [`a list is ${list.offsetHeight} px high: ${list.outerHTML.slice(0, 120)}`];
  });
}

/** Whoever types an address from the screen needs its IP address and its port each on one line. */
export function findBrokenAddresses() {
  const address = /:\/\/|\d+(\.\d+){3}|\w\.[a-z]{2,}[:/]|localhost/;
  const problems: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const whole = text.parentElement.textContent;
    if (!address.test(whole) || text.parentElement.closest('.sr-only')) continue;
    for (const { 0: number, index } of text.data.matchAll(/\d+(\.\d+)*/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + number.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) problems.push(`the address ${whole} breaks inside ${number}`);
    }
  }
  return problems;
}
