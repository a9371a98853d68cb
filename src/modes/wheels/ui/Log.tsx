import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { language } from '../../../ui';
import type { Pair, Slot } from '../board';
import type { PlayedRound } from '../playback';
import { STAR, SYMBOL_ART } from './art';
import { explain, explainDecay } from './explain';
import { Art } from './parts';
import { strings } from './strings';

interface LogProps {
  rounds: PlayedRound[];
  /** Whether the last round is still being played. */
  isLive: boolean;
  isOver: boolean;
  sides: Pair<Slot>;
  names: Pair<string>;
  children?: ComponentChildren;
}

function Legend(): VNode {
  const t = strings();
  return (
    <section class="wheels-legend">
      {[SYMBOL_ART.S, SYMBOL_ART.D, SYMBOL_ART.H, STAR].map((art, index) => (
        <p key={index}>
          <Art art={art} size={16} />
          {t.legend[index]}
        </p>
      ))}
    </section>
  );
}

export function Log({ rounds, isLive, isOver, sides, names, children }: LogProps): VNode {
  const t = strings();
  const scroller = useRef<HTMLDivElement>(null);
  const progress = [
    rounds.length,
    rounds.at(-1)?.events.length,
    isLive,
    isOver,
    language.value,
    ...names,
  ];
  const lines = useMemo(
    () =>
      rounds.map(({ events, after }, index) => {
        const isLast = index === rounds.length - 1;
        const isOpen = isLive && isLast;
        const goesOn = !(isOver && isLast) && after.every(({ crown }) => crown > 0);
        return (
          <section key={index}>
            <h3>{t.round(index + 1)}</h3>
            {events.map((event, at) => (
              <p
                key={at}
                data-place={sides.indexOf(event.side)}
                aria-current={isOpen && at === events.length - 1}
              >
                <bdi>{names[event.side]}</bdi> {explain(event)}
              </p>
            ))}
            {!isOpen && (
              <p>
                {t.checkCrowns(after[sides[0]].crown, after[sides[1]].crown)}{' '}
                {goesOn && after.some(({ bulwark }) => bulwark > 0) && explainDecay()}
              </p>
            )}
          </section>
        );
      }),
    progress,
  );
  useLayoutEffect(() => {
    const element = scroller.current!;
    const follow = (): void => element.scrollTo(0, element.scrollHeight);
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    follow();
    return () => observer.disconnect();
  }, progress);
  return (
    <div class="wheels-margin">
      <div ref={scroller} class="wheels-log" role="log" aria-label={t.log} tabIndex={0}>
        {lines.length > 0 ? lines : <Legend />}
      </div>
      {children}
    </div>
  );
}
