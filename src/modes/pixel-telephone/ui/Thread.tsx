import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { classes, PlayerName, reducedMotion } from '../../../ui';
import { HideButton } from '../../../kit/hiding/ui';
import { Hearts } from '../../../kit/voting/ui/Hearts';
import { idOfStep, isPicture } from '../state';
import type { ShownStep } from '../view';
import { t } from './messages';
import { authorName, Work, type Screen } from './parts';

interface StepProps {
  screen: Screen;
  chain: number;
  steps: ShownStep[];
  index: number;
  /** How much of it has appeared, from 0 to 1. */
  share?: number;
  takesHearts?: boolean;
}

function StepHearts({ screen, chain, steps, index, takesHearts }: StepProps): VNode {
  const { seat, hearts, hearted } = steps[index]!;
  const giving = {
    label: t.heart({ name: authorName(screen, seat) }),
    isGiven: hearted,
    send: () => screen.send({ type: 'heart', chain, step: index }),
  };
  const mayGive = takesHearts && !screen.tv && seat !== screen.me;
  return (
    <Hearts count={hearts} label={t.hearts({ count: hearts })} giving={mayGive ? giving : null} />
  );
}

export function verbOf(steps: ShownStep[], index: number): keyof typeof t.verbs {
  const [before, work] = [steps[index - 1]?.work, steps[index]!.work];
  if (before === undefined) return 'began';
  if (work === null) return 'hidden';
  return isPicture(work) ? 'drew' : before === null || isPicture(before) ? 'saw' : 'retold';
}

export function Step(props: StepProps): VNode {
  const { screen, chain, steps, index, share = 1 } = props;
  const step = steps[index]!;
  const { seat, work } = step;
  return (
    <li class={classes('telephone-step', share === 0 && 'telephone-coming')}>
      <p class="telephone-author">
        {seat === null ? t.house : <PlayerName player={screen.player(seat)} avatar />}
        <span class="muted">{t.verbs[verbOf(steps, index)]}</span>
      </p>
      <div class="telephone-work">
        <Work screen={screen} step={step} share={share} />
      </div>
      <div class="telephone-actions">
        {seat !== null && <StepHearts {...props} />}
        <HideButton
          screen={screen}
          kind={isPicture(work) ? 'picture' : 'line'}
          id={idOfStep(chain, index)}
          hidden={work === null}
          picture={isPicture(work) ? work : null}
        />
      </div>
    </li>
  );
}

/** A chain's steps, under each other or side by side. It scrolls to its end when `length` grows. */
export function Thread({
  length,
  children,
}: {
  length?: number;
  children: ComponentChildren;
}): VNode {
  const list = useRef<HTMLOListElement>(null);
  const scrollToEnd = (behavior: ScrollBehavior): void => {
    const box = list.current;
    if (length !== undefined)
      box?.scrollTo({ left: box.scrollWidth, top: box.scrollHeight, behavior });
  };
  useEffect(() => scrollToEnd(reducedMotion.peek() ? 'instant' : 'smooth'), [length]);
  useLayoutEffect(() => {
    // It also fires at the start, so a screen that opens in mid-chain is at the newest step at once.
    const resizes = new ResizeObserver(() => scrollToEnd('instant'));
    resizes.observe(list.current!);
    return () => resizes.disconnect();
  }, []);
  return (
    <ol ref={list} class="phase-list telephone-thread" data-feed tabIndex={0}>
      {children}
    </ol>
  );
}
