import type { VNode } from 'preact';
import { say } from '../../../ui';
import { LANGUAGE_NAMES } from '../settings';
import type { Props } from './look';
import { Answer, Spelled } from './Spelled';
import { strings } from './strings';

export function WordCard({ view, tv }: Props): VNode {
  const { prompt, from, to, level, part, choices } = view.question!;
  const { reveal } = view;
  const facts = [
    from && to && `${say(LANGUAGE_NAMES[from])} › ${say(LANGUAGE_NAMES[to])}`,
    part && strings().parts[part],
    level,
  ];
  return (
    <div class="words-card">
      <h2 key={view.number} class="words-prompt pop-in">
        <Spelled text={prompt} lang={from} />
      </h2>
      <p class="words-facts">
        {reveal ? (
          <Answer answer={choices[reveal.right]!} gender={reveal.gender} to={to} silent={tv} />
        ) : (
          facts.filter(Boolean).join(' · ') || strings().fromList
        )}
      </p>
    </div>
  );
}
