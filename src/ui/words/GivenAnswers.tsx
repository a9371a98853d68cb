import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GivenAnswer } from '../../words/answers/rulings';
import type { Grade } from '../../words/answers/verdict';
import { toast } from '../organisms/Toasts';
import { t } from './messages';
import { inLanguage } from './inLanguage';
import { WordButton } from './WordButton';
import './given-answers.css';

export const GRADE_SIGNS: Record<Grade, string> = { right: '✓', forgiven: '≈', wrong: '✗' };

/** The button turns into its opposite, which a double tap must not press. */
const SECOND_TAP_MS = 500;

interface GivenAnswersProps {
  answers: GivenAnswer[];
  lang: string | null;
  /** Who gave it. Left out, only how many did. */
  namesOf?(answer: GivenAnswer): string;
  onRule(text: string, isRight: boolean): void;
  mayAdd(text: string): boolean;
  /** Resolves to whether it was saved. */
  onAdd(text: string): Promise<boolean>;
}

/** The answers to one word, each of which a teacher can accept or reject for all who gave it. */
export function GivenAnswers({ answers, lang, namesOf, ...on }: GivenAnswersProps): VNode {
  const last = useRef({ text: '', at: -Infinity });
  function rule(text: string, isRight: boolean, at: number): void {
    if (text === last.current.text && at - last.current.at < SECOND_TAP_MS) return;
    last.current = { text, at };
    on.onRule(text, isRight);
  }
  async function add(text: string): Promise<void> {
    if (await on.onAdd(text)) toast(t.added, 'success');
    else toast(t.notAdded, 'error');
  }
  return (
    <ul class="given-answers">
      {answers.map((answer) => {
        const { text, grade, count } = answer;
        const action = grade === 'wrong' ? t.accept : t.reject;
        const about = (label: string): ComponentChildren =>
          t.about({ label, text, word: inLanguage(lang) });
        return (
          <li key={text} data-grade={grade}>
            <b role="img" aria-label={t.grades[grade]}>
              {GRADE_SIGNS[grade]}
            </b>
            <p>
              <bdi class="clear-type" lang={lang ?? undefined}>
                {text}
              </bdi>{' '}
              <small>{namesOf?.(answer) ?? `${count}×`}</small>
            </p>
            <WordButton
              size="sm"
              label={about(action)}
              onClick={({ timeStamp }) => rule(text, grade === 'wrong', timeStamp)}
            >
              {action}
            </WordButton>
            {grade === 'right' && on.mayAdd(text) && (
              <WordButton
                size="sm"
                variant="ghost"
                icon="plus"
                label={about(t.add)}
                onClick={() => add(text)}
              >
                {t.add}
              </WordButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}
