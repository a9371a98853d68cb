import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Icon, playSound, TextField } from '../../../../../ui';
import { useKeptText } from '../../../../../ui/drawing/useDraft';
import { languageName, writtenIn } from '../../../../../ui/words/languages';
import { MAX_CELL_LENGTH } from '../../../../../words/list';
import { isFault } from '../../../../../words/answers/verdict';
import { isForgiven, isMiss, isPass } from '../../model/marks';
import type { ShownQuestion } from '../../model/view';
import { screenOf, taskOf } from './kinds';
import { Pickers } from './Choices';
import { Difference, loadDiffer } from './Difference';
import { keepFocus, markOf, mayCallNext, useLastCall } from '../parts/helpers';
import type { Props } from '../parts/contract';
import { useTimeUp } from '../parts/own-clock';
import { t } from '../messages';
import './typing.css';

/** A second Enter this soon after the answer is a bounce, not a wish to go on. */
const BOUNCE_MS = 400;

function labelOf(question: ShownQuestion): string {
  const { kind, to, needsArticle } = question;
  if (!to || kind === 'quiz' || kind === 'gap')
    return needsArticle ? t.typeWithArticle : taskOf(question);
  return (needsArticle ? t.typeInWithArticle : t.typeIn)({ language: languageName(to) });
}

/** It stays from word to word, so that a phone's keyboard stays open. */
function Field(props: Props): VNode {
  const { view, send, now } = props;
  const { to, letters } = view.question!;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useKeptText(props.matchId, view.number);
  const sentFor = useRef<string | null>(null);
  const attempt = `${view.step} ${view.nearMiss !== null}`;
  const isOpen = !useTimeUp(props) && !view.reveal && view.mine === null;

  async function write(answer: string): Promise<void> {
    if (!isOpen || sentFor.current === attempt || answer.trim() === view.nearMiss?.text) return;
    sentFor.current = attempt;
    playSound('submit');
    if (await send({ type: 'write', text: answer })) sentFor.current = null;
  }

  function enter(value: string): void {
    if (value.trim()) void write(value);
    if (mayCallNext(props) && now() - view.startedAt > BOUNCE_MS) void send({ type: 'next' });
  }

  function insert(letter: string): void {
    const field = input.current!;
    if (field.value.length >= MAX_CELL_LENGTH) return;
    field.focus();
    field.setRangeText(letter, field.selectionStart!, field.selectionEnd!, 'end');
    setText(field.value);
  }

  // Safari would spell the word for the player. As a prop, "off" would be read as true.
  useLayoutEffect(() => input.current!.setAttribute('autocorrect', 'off'), []);
  useLayoutEffect(loadDiffer, []);
  useLayoutEffect(() => input.current!.focus({ preventScroll: true }), [view.number]);
  useLastCall(props, isOpen, () => input.current!.value.trim() && write(input.current!.value));

  const label = labelOf(view.question!);
  return (
    // A read-only field would close the keyboard.
    <div
      class="words-field"
      data-open={isOpen}
      onBeforeInput={(event) => isOpen || event.preventDefault()}
    >
      <TextField
        label={label}
        placeholder={label}
        hideLabel
        clear
        {...writtenIn(to, text)}
        autocapitalize="off"
        enterKeyHint="send"
        maxLength={MAX_CELL_LENGTH}
        inputRef={input}
        value={typeof view.mine === 'string' ? view.mine : text}
        onValue={setText}
        onEnter={enter}
      />
      <Button
        variant="primary"
        icon="check"
        label={t.check}
        disabled={!isOpen || !text.trim() || text.trim() === view.nearMiss?.text}
        {...keepFocus}
        onClick={() => write(text)}
      />
      <p class="words-nearly" role="status">
        {isOpen && isFault(view.nearMiss?.verdict) && (
          <>
            <b>{t.nearly}</b> {t.faults[view.nearMiss.verdict]}
          </>
        )}
      </p>
      {isOpen && (
        <div class="words-letters" role="group" aria-label={t.letters} data-repeats>
          {[...letters].map((letter) => (
            <button
              key={letter}
              type="button"
              class="clear-type"
              lang={to ?? undefined}
              {...keepFocus}
              onClick={() => insert(letter)}
            >
              {letter}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** A typed question: the field for those who may answer, and at the reveal how it went. */
export function Typing({ enabled, ...props }: Props & { enabled: boolean }): VNode {
  const { view, me, send, isAlone } = props;
  const { reveal, mine, nearMiss, players } = view;
  const { Pad } = screenOf(view.question!);
  const passed = players.map(({ seat }) => seat).filter((seat) => isPass(markOf(view, seat)));
  const forgiven = passed.filter((seat) => isForgiven(markOf(view, seat)));
  const right = passed.filter((seat) => !forgiven.includes(seat));
  const namesOthers = players.length > 1 && !view.anonymous;
  const typed = reveal && typeof mine === 'string' ? mine : '';
  const isWrong = isMiss(markOf(view, me));
  return (
    <div class="words-typing">
      {enabled &&
        (Pad ? <Pad key={view.step} {...props} cue={view.question!} /> : <Field {...props} />)}
      <div class="words-outcome">
        {typed && (
          <Difference typed={typed} judgement={reveal!.judgement!} lang={view.question!.to} />
        )}
        {typed && isWrong && isAlone && (
          <Button
            size="sm"
            {...keepFocus}
            onClick={() => send({ type: 'rule', text: typed, isRight: true })}
          >
            {t.wasRight}
          </Button>
        )}
        {forgiven.length > 0 && namesOthers && (
          <p class="words-typed-right">
            <b>≈</b>
            <Pickers {...props} seats={forgiven} />
          </p>
        )}
        {right.length > 0 && namesOthers && (
          <p class="words-typed-right">
            <Icon name="check" label={t.rightAnswer} />
            <Pickers {...props} seats={right} />
          </p>
        )}
        {!reveal && !enabled && !Pad && (
          <p class="words-typed-wait">
            <Icon name="pencil" /> {t.isTyped}
          </p>
        )}
        {!reveal && enabled && mine === null && (
          <Button variant="ghost" {...keepFocus} onClick={() => send({ type: 'write', text: '' })}>
            {nearMiss ? t.keepAnswer : t.dontKnow}
          </Button>
        )}
      </div>
    </div>
  );
}
