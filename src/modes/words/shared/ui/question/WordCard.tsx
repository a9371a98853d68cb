import type { VNode } from 'preact';
import { languageName } from '../../../../../ui/words/languages';
import type { Props } from '../parts/contract';
import type { PromptProps } from './kind';
import { screenOf } from './kinds';
import { Answer } from './Spelled';
import { t } from '../messages';
import './kinds.css';

/** A question's prompt, as its kind shows it. */
export function Prompt(props: PromptProps): VNode {
  const Shown = screenOf(props.cue).Prompt;
  return <Shown {...props} />;
}

export function WordCard({ view, tv, hasBigScreen, isAlone }: Props): VNode {
  const question = view.question!;
  const { kind, prompt, picture, sound, from, to, level, part } = question;
  const isTranslation = kind !== 'picture' && kind !== 'quiz' && from && from !== to;
  const facts = [
    to &&
      (isTranslation ? `${languageName(from)} › ${languageName(to)}` : part && languageName(to)),
    part && t.parts[part],
    level,
  ];
  const source = kind === 'translate' ? t.fromList : t.kinds[kind];
  return (
    // A long word makes it scroll, which a keyboard must be able to do too.
    <div class="words-card" data-asks={kind} tabIndex={0}>
      <Prompt
        key={JSON.stringify([view.number, kind, prompt, picture, sound])}
        cue={question}
        lang={from}
        answerLang={to}
        solution={view.reveal && view.solution}
        speaker={tv ? 'screen' : hasBigScreen ? 'elsewhere' : 'device'}
        isAlone={isAlone}
      />
      <p class="words-facts" data-told={view.reveal !== null}>
        {view.reveal ? (
          <Answer solution={view.solution!} lang={to} silent={tv} />
        ) : (
          facts.filter(Boolean).join(' · ') || source
        )}
      </p>
    </div>
  );
}
