import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { language } from '../../../ui';
import type { Pair, Slot } from '../board';
import type { PlayedRound } from '../playback';
import { explain, explainDecay } from './explain';
import { strings } from './strings';

interface LogProps {
  rounds: PlayedRound[];
  /** Whether the last round is still being played. */
  isLive: boolean;
  sides: Pair<Slot>;
  names: Pair<string>;
  children?: ComponentChildren;
}

export function Log({ rounds, isLive, sides, names, children }: LogProps): VNode {
  const t = strings();
  const scroller = useRef<HTMLDivElement>(null);
  const progress = [rounds.length, rounds.at(-1)?.events.length, isLive, language.value, ...names];
  const lines = useMemo(
    () =>
      rounds.map(({ events, after }, index) => {
        const isOpen = isLive && index === rounds.length - 1;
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
                {after.every(({ crown }) => crown > 0) &&
                  after.some(({ bulwark }) => bulwark > 0) &&
                  explainDecay()}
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
        {lines.length > 0 ? lines : <p>{t.logEmpty}</p>}
      </div>
      {children}
    </div>
  );
}
