// Whether what a screen shows has the room it needs. Each function runs in the page, and gives what it
// found in words.

/** Text that an edge cuts off and no scrolling brings back. Only a name or a preview may end in "…". */
export function findClippedText() {
  const MAY_SHORTEN = '.player-name, [data-shortens]';
  const FEED = '[role=log], [data-feed]';
  /** Four ordinary letters and the dots. */
  const LEAST_EM = 3;

  function spansOf(text: Node) {
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A line's box is higher than its letters.
    const blank = range.getClientRects()[0]?.height / 4;
    return { x: [left, right], y: [top + blank, bottom - blank] };
  }

  function isForScreenReaders(element: Element | null) {
    if (!element) return false;
    const { clipPath, width } = getComputedStyle(element);
    return (
      clipPath === 'inset(50%)' || width === '1px' || isForScreenReaders(element.parentElement)
    );
  }

  /** The first element that cuts into the text, from the inside out. */
  function findCutter(text: Node) {
    const spans = spansOf(text);
    let isAbsolute = false;
    for (let parent = text.parentElement; parent; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      if (isAbsolute && style.position === 'static') continue;
      isAbsolute = style.position === 'absolute';
      const box = parent.getBoundingClientRect();
      // Measures across in the direction of reading, in which a box scrolls and shortens its text.
      const forward = style.direction === 'rtl' ? -1 : 1;
      const across = (ends: number[]) => ends.map((x) => x * forward).sort((a, b) => a - b);
      const [first, last] = across([box.left, box.right]);
      spans.x = across(spans.x);
      const isGone = spans.x[0] >= last || spans.y[0] >= box.bottom;
      if (parent.matches(FEED) && (isGone || spans.y[0] < box.top)) return null;
      if (isGone && text.parentElement.matches('.player-name-tag')) return null;
      for (const [axis, overflow, from, to, scrolled] of [
        ['x', style.overflowX, first, last, parent.scrollLeft * forward],
        ['y', style.overflowY, box.top, box.bottom, parent.scrollTop],
      ]) {
        if (overflow === 'visible' && style.clipPath === 'none') continue;
        const scrolls = /auto|scroll/.test(overflow);
        const start = spans[axis][0];
        let end = spans[axis][1];
        if (style.textOverflow === 'ellipsis' && axis === 'x' && end > to + 1) {
          const isLegible = to - start >= LEAST_EM * parseFloat(style.fontSize);
          if (!isLegible || !parent.closest(MAY_SHORTEN)) return parent;
          end = to;
        }
        if (start + scrolled < from - 1.5 || (!scrolls && end > to + 1.5)) return parent;
        spans[axis] = scrolls ? [from, Math.min(to, from + end - start)] : [start, end];
      }
      spans.x = across(spans.x);
      if (style.position === 'fixed') break;
    }
    return null;
  }

  const problems: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.data.trim() || !isShown || parent.closest('select, textarea')) continue;
    if (isForScreenReaders(parent)) continue;
    const cutter = findCutter(text);
    if (!cutter) continue;
    const path = `${parent.parentElement.parentElement.className} ${parent.parentElement.className} ${parent.className}`;
    problems.push(
      `"${text.data.slice(0, 40)}" in [${path.trim()}] is cut off by [${cutter.className}]`,
    );
  }
  return problems;
}

/** Controls with something drawn over them, even something that lets a touch through. */
export function findCoveredControls() {
  const CONTROLS = 'button, a[href], input, select, textarea, [role=button], [role=application]';
  /** What falls past in a moment. */
  const MAY_COVER = '.confetti';
  const POINTS = [
    [0.5, 0.5],
    [0.2, 0.2],
    [0.8, 0.2],
    [0.2, 0.8],
    [0.8, 0.8],
  ];

  function paintsAt(element: Element, x: number, y: number) {
    if (!element.checkVisibility({ opacityProperty: true }) || element.closest('.sr-only'))
      return false;
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none') return true;
    if (element.matches(`svg *, canvas, img, ${CONTROLS}`)) return true;
    return [...element.childNodes].some((node) => {
      if (node.nodeType !== Node.TEXT_NODE) return false;
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()].some(
        ({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom,
      );
    });
  }

  const everythingHit = new CSSStyleSheet();
  everythingHit.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(everythingHit);
  const problems: string[] = [];
  const front = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  for (const control of front.querySelectorAll(CONTROLS)) {
    if (control.closest(':disabled, [aria-disabled=true], [inert], .sr-only')) continue;
    const { left, top, width, height } = control.getBoundingClientRect();
    for (const [across, down] of POINTS) {
      const [x, y] = [left + width * across, top + height * down];
      const stack = document.elementsFromPoint(x, y);
      // A control that is scrolled out of sight is not in the stack.
      const cover = stack
        .slice(0, Math.max(0, stack.indexOf(control)))
        .find(
          (above) =>
            !(control.closest('label') ?? control).contains(above) &&
            !above.closest(MAY_COVER) &&
            paintsAt(above, x, y),
        );
      if (!cover) continue;
      const name = control.ariaLabel ?? control.textContent.slice(0, 40);
      problems.push(
        `[${cover.closest('[class]').getAttribute('class')}] covers "${name}" [${control.className}]`,
      );
      break;
    }
  }
  document.adoptedStyleSheets.pop();
  return problems;
}

/** Nobody can scroll a big screen. Elsewhere a list may scroll, but not a game as a whole. */
export function findScrolling() {
  const MUST_FIT = '.frame-tv, .frame-tv *, .match > .stage, .cup-stage';
  return [...document.querySelectorAll(MUST_FIT)].flatMap((element) => {
    const { overflowX, overflowY } = getComputedStyle(element);
    const excess = Math.max(
      /auto|scroll/.test(overflowX) ? element.scrollWidth - element.clientWidth : 0,
      /auto|scroll/.test(overflowY) ? element.scrollHeight - element.clientHeight : 0,
    );
    if (element.matches('[role=log], [data-feed]')) return [];
    if (excess <= 2 || !element.checkVisibility({ visibilityProperty: true })) return [];
    return [`one would have to scroll [${element.className}] by ${excess} px`];
  });
}

/** What one plays on, if less than 160 px of it is in sight either way. */
export function findSmallBoards() {
  return [...document.querySelectorAll('.pixel-canvas, canvas, .guesser-easel > *')].flatMap(
    (board) => {
      if (!board.checkVisibility({ visibilityProperty: true })) return [];
      let { left, right, top, bottom } = board.getBoundingClientRect();
      for (let parent = board.parentElement; parent; parent = parent.parentElement) {
        if (getComputedStyle(parent).overflow === 'visible') continue;
        const edge = parent.getBoundingClientRect();
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      const side = Math.round(Math.min(right - left, bottom - top));
      return side < 160 ? [`the board [${board.className}] has ${Math.max(0, side)} px`] : [];
    },
  );
}
