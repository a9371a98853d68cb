import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Modal } from '../../../ui';
import type { MonsterId } from '../content/monsters';
import type { Line } from '../rules/state';
import { tell, type Paragraph } from './wording/tell';
import { t } from './messages';

/** A reader who is this near to the end still follows the news. */
const FOLLOWING_PX = 12;

function Told({ who, sentences: [lead, ...rest] }: Paragraph): VNode {
  return (
    <p class={`sv-by-${who}`}>
      <b>{lead}</b> {rest.join(' ')}
    </p>
  );
}

/** Keeps its end in sight, unless the reader has scrolled back. */
function Scroll({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const lastEnd = useRef(0);
  const follow = (): void => {
    const element = box.current!;
    const end = element.scrollHeight - element.clientHeight;
    if (element.scrollTop >= Math.min(end, lastEnd.current) - FOLLOWING_PX) element.scrollTop = end;
    lastEnd.current = end;
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="sv-log" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

interface LogProps {
  lines: Line[];
  foe: MonsterId;
  /** Follows the story. */
  children?: ComponentChildren;
}

/** The fight as a story, and a button to the arithmetic behind it. */
export function Log({ lines, foe, children }: LogProps): VNode {
  const [showsSums, setShowsSums] = useState(false);
  const story = tell(lines, foe);
  return (
    <div class="sv-story">
      <Scroll label={t.fight.log}>
        {story.length === 0 && !children && <p>{t.fight.prompt}</p>}
        {story.map((paragraph) => (
          <Told key={paragraph.step} {...paragraph} />
        ))}
        {children}
      </Scroll>
      <Button
        class="sv-unnumbered"
        variant="ghost"
        label={t.fight.numbers}
        disabled={story.length === 0}
        onClick={() => setShowsSums(true)}
      >
        1+2
      </Button>
      {showsSums && (
        <Modal class="sv-sums" title={t.fight.log} onClose={() => setShowsSums(false)}>
          <Scroll label={t.fight.numbers}>
            {story.map((paragraph) => (
              <div key={paragraph.step}>
                <Told {...paragraph} />
                {paragraph.sums.map((sum) => (
                  <small>{sum}</small>
                ))}
              </div>
            ))}
          </Scroll>
        </Modal>
      )}
    </div>
  );
}
