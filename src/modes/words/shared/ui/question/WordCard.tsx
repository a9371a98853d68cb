import type { VNode } from 'preact';
import { languageName } from '../../../../../ui/words/languages';
import type { Props } from '../parts/contract';
import { Answer, Speak, Spelled } from './Spelled';
import { t } from '../messages';

export function WordCard({ view, tv }: Props): VNode {
  const { prompt, hint, from, to, level, part } = view.question!;
  const facts = [
    from && to && from !== to && `${languageName(from)} › ${languageName(to)}`,
    part && t.parts[part],
    level,
  ];
  return (
    // A long word makes it scroll, which a keyboard must be able to do too.
    <div class="words-card" tabIndex={0}>
      <div class="words-asked">
        <h2 key={prompt} class="words-prompt pop-in">
          <Spelled text={prompt} lang={from} />
        </h2>
        {!tv && <Speak text={prompt} lang={from} />}
      </div>
      {hint && (
        <p class="words-hint" lang={from!}>
          ({hint})
        </p>
      )}
      <p class="words-facts" data-told={view.reveal !== null}>
        {view.reveal ? (
          <Answer solution={view.solution!} lang={to} silent={tv} />
        ) : (
          facts.filter(Boolean).join(' · ') || t.fromList
        )}
      </p>
    </div>
  );
}
