import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes, playSound, playTones } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { wordingOf } from '../../../ui/phrases';
import { DRUM_ROLL, NextButton, useCue, useElapsed } from '../../../kit/phases/ui';
import { isPicture, LEAD_IN_MS } from '../state';
import { t } from './messages';
import { authorName, KeepChain, Work, type PhaseProps } from './parts';
import { Step, Thread, verbOf } from './Thread';

/** The first step beside the last, and what became of it. */
function Summary(props: PhaseProps<'reveal'> & { isDue: boolean }): VNode {
  const { steps, chain, fate } = props.view;
  const [first, end] = [steps[0]!, steps.at(-1)!];
  useCue(props.isDue, () =>
    playSound(fate === 'survived' ? 'win' : fate === 'garbled' ? 'lose' : 'reveal'),
  );
  return (
    <li class="telephone-summary pop-in">
      <p>{t.from}</p>
      <Work screen={props} step={first} />
      <p>{t.to}</p>
      <Work screen={props} step={end} />
      {fate && (
        <b
          class={classes('telephone-fate', `telephone-${fate}`, props.isDue && 'telephone-stamped')}
        >
          {fate === 'garbled' ? t.garbled[chain % t.garbled.length] : t[fate]}
        </b>
      )}
      {!props.tv && <KeepChain screen={props} chain={chain} steps={steps} />}
    </li>
  );
}

export function Reveal(props: PhaseProps<'reveal'>): VNode {
  const { view, now } = props;
  const { chain, steps, isSummary, startsAt } = view;
  const share = Math.max(0, useElapsed(startsAt, now, 2 * LEAD_IN_MS) / LEAD_IN_MS - 1);
  const newest = steps.length - 1;
  const { seat, work } = steps[newest]!;
  useEffect(() => playTones(DRUM_ROLL), [startsAt]);
  useCue(share === 1 && !isSummary, () => playSound('pop'));
  const line = work === null || isPicture(work) ? '' : wordingOf(work);
  return (
    <>
      <h2>{t.chain({ chain: chain + 1, chains: view.chainCount })}</h2>
      <p class="sr-only" aria-live="polite">
        {t.spoken[verbOf(steps, newest)]({ name: authorName(props, seat), line })}
      </p>
      {view.leftOut && <TooFewCells />}
      <Thread length={steps.length + Number(isSummary)}>
        {steps.map((_, index) => (
          <Step
            key={index}
            screen={props}
            chain={chain}
            steps={steps}
            index={index}
            share={index === newest && !isSummary ? share : 1}
            takesHearts
          />
        ))}
        {isSummary && <Summary {...props} isDue={share > 0} />}
      </Thread>
      <div class="phase-foot">
        <p class="muted">{t.giveHearts}</p>
        <NextButton screen={props} />
      </div>
    </>
  );
}
