import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  Button,
  classes,
  language as onScreen,
  playSound,
  TextField,
  useSecondsLeft,
} from '../../../ui';
import { useAboveKeyboard } from '../../../ui/base/useAboveKeyboard';
import { useKeptText } from '../../../ui/drawing/useDraft';
import type { Timed } from '../../phases';
import { PhaseHead } from '../../phases/ui';
import { MAX_LINE_LENGTH } from '..';
import { t } from './messages';
import { writeIn } from './write-in';

const COUNTED_FROM = 60;

interface LineFormProps {
  matchId: string;
  view: Timed;
  now(): number;
  /** The heading, and the field's name. */
  task: string;
  placeholder: string;
  /** The room's `writingLanguage`, which the form names. */
  language?: string;
  suggestions?: string[];
  /** Counts a player's lines in a phase that asks for several, so that each has its own draft. */
  turn?: number;
  /** A button that has the game write the line. It is off while it would replace what was typed. */
  standIn?: { label: string; note?: string; send(): unknown };
  /** Resolves to null, or to the reason for a refusal. */
  onSend(text: string): Promise<string | null>;
  /** What the line is about. It gives way to an on-screen keyboard. */
  children: ComponentChildren;
}

/** A timed writing phase. The text survives a reload, and is sent by itself when the time is up. */
export function LineForm(props: LineFormProps): VNode {
  const { view, now, task, language, standIn, suggestions = [] } = props;
  const [text, setText] = useKeptText(props.matchId, view.startsAt + (props.turn ?? 0));
  const [status, setStatus] = useState<'open' | 'sending' | 'refused'>('open');
  const field = useRef<HTMLInputElement>(null);
  const room = useAboveKeyboard();
  const timeUp = useSecondsLeft(view.endsAt, now) === 0;
  const ready = text.trim() !== '' && status !== 'sending';

  // An example in the screen's language would invite a line in that one.
  const isForeign = !!language && language !== onScreen.value;
  const note =
    text.length >= COUNTED_FROM
      ? t.left({ count: MAX_LINE_LENGTH - text.length })
      : language && writeIn(language);

  const send = async (): Promise<void> => {
    if (!ready) return;
    setStatus('sending');
    const refusal = await props.onSend(text);
    playSound(refusal ? 'wrong' : 'submit');
    if (refusal) setStatus('refused');
  };
  useEffect(() => void (timeUp && send()), [timeUp]);
  // A phone's keyboard would cover the picture before it has been looked at.
  useEffect(() => void (matchMedia('(hover: hover)').matches && field.current?.focus()), []);
  const suggest = (): void => {
    playSound('pop');
    setText(suggestions[(suggestions.indexOf(text) + 1) % suggestions.length]!);
  };

  return (
    <div ref={room} class="line-room">
      <div class="line-form">
        <PhaseHead screen={props} timer="urgent">
          {task}
        </PhaseHead>
        <div class="line-subject">{props.children}</div>
        <div class={classes('line-entry', status === 'refused' && 'line-refused')}>
          {note && <p class="muted">{note}</p>}
          <TextField
            label={task}
            hideLabel
            inputRef={field}
            value={text}
            placeholder={isForeign ? undefined : props.placeholder}
            maxLength={MAX_LINE_LENGTH}
            enterKeyHint="send"
            lang={language}
            dir="auto"
            onValue={setText}
            onEnter={send}
          />
          {suggestions.length > 0 && (
            <Button icon="refresh" onClick={suggest}>
              {t.suggest}
            </Button>
          )}
          {standIn && (
            <Button class="line-stand-in" disabled={text.trim() !== ''} onClick={standIn.send}>
              {standIn.label} {standIn.note && <small>{standIn.note}</small>}
            </Button>
          )}
          <Button variant="primary" icon="check" disabled={!ready} onClick={send}>
            {t.send}
          </Button>
        </div>
      </div>
    </div>
  );
}
