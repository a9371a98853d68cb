import type { ComponentChildren, VNode } from 'preact';
import { SoundButton } from '../../../kit/media/ui';
import { formatNumber } from '../../../ui';
import { languageName, writtenIn } from '../../../ui/words/languages';
import { GAP } from '../../../words/kind';
import { mediaOf, textOf } from '../../../words/list';
import { letterOf, type PaperQuestion } from './paper';
import { PaperPicture } from './PaperPicture';
import { t } from './messages';

/** An answer longer than this is written below its question, on lines of about twice as many letters. */
const SHORT_ANSWER = 24;

function taskOf({ kind, choices, languages: [from, to] }: PaperQuestion): string {
  if (choices.length > 0) return kind === 'listen' ? t.listenAndChoose : t.choose;
  return kind === 'translate' && to && to !== from
    ? t.translateInto({ language: languageName(to) })
    : t.tasks[kind];
}

const Words = ({
  text,
  lang,
  children = text,
}: {
  text: string;
  lang: string | null;
  children?: ComponentChildren;
}): VNode => (
  <span class="paper-words" translate={false} {...writtenIn(lang, text)}>
    {children}
  </span>
);

function Question({ question, task }: { question: PaperQuestion; task: string | null }): VNode {
  const { kind, prompt, answer, choices, languages } = question;
  const [text, { sound }] = [textOf(prompt), mediaOf(prompt)];
  const isLong = answer.length > SHORT_ANSWER || text.length > 2 * SHORT_ANSWER || kind === 'order';
  const isInGap = kind === 'gap' && answer.length <= SHORT_ANSWER;
  const lines = choices.length > 0 || isInGap ? 0 : Math.ceil(answer.length / (2 * SHORT_ANSWER));
  return (
    <div class="paper-question" data-beside={lines > 0 && !isLong}>
      <div class="paper-prompt">
        <PaperPicture of={prompt} />
        {kind === 'listen' && sound && <SoundButton sound={sound} />}
        <div>
          {task && <small>{task}</small>}
          <Words text={text} lang={languages[0]}>
            {kind === 'gap'
              ? text.split(GAP).flatMap((part, at) => [at > 0 && <span class="paper-gap" />, part])
              : text}
          </Words>
        </div>
      </div>
      {choices.length > 0 && (
        <ul class="paper-choices">
          {choices.map(({ label, text }) => (
            <li>
              <b>{label}</b> <Words text={text} lang={languages[1]} />
            </li>
          ))}
        </ul>
      )}
      {Array.from({ length: lines }, () => (
        <div class="paper-line" />
      ))}
    </div>
  );
}

interface Props {
  name: string;
  version: number;
  questions: PaperQuestion[];
}

/** The test, and its key on a page of its own. A task that all questions share is said once. */
export function Test({ name, version, questions }: Props): VNode {
  const tasks = questions.map(taskOf);
  const isOneTask = new Set(tasks).size === 1;
  const heading = (title: string): VNode => (
    <div class="paper-head">
      <h2 dir="auto">{title}</h2>
      <span>{t.versionOf({ letter: letterOf(version) })}</span>
    </div>
  );
  return (
    <>
      <div class="paper paper-test">
        {heading(name)}
        <div class="paper-fields">
          <span>{t.name}</span>
          <span>{t.date}</span>
          <span>
            {t.points} <span>/ {formatNumber(questions.length)}</span>
          </span>
        </div>
        {isOneTask && <p>{tasks[0]}</p>}
        <ol class="paper-list">
          {questions.map((question, at) => (
            <li>
              <b>{formatNumber(at + 1)}.</b>
              <Question question={question} task={isOneTask ? null : tasks[at]!} />
            </li>
          ))}
        </ol>
      </div>
      <div class="paper paper-key">
        {heading(t.key({ name }))}
        <ol class="paper-list">
          {questions.map(({ answer, choices, right, languages }, at) => (
            <li>
              <b>{formatNumber(at + 1)}.</b>
              {choices.length > 0 && <b>{choices[right]!.label}</b>}
              <Words text={answer} lang={languages[1]} />
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
