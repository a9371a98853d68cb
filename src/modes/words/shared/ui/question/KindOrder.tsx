import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, playSound } from '../../../../../ui';
import { writtenIn } from '../../../../../ui/words/languages';
import type { Cue } from '../../../../../words/decks/cue';
import type { Props } from '../parts/contract';
import { useKey, useLastCall, useMainKey } from '../parts/helpers';
import { useTimeUp } from '../parts/own-clock';
import type { KindScreen, PromptProps } from './kind';
import { TextPrompt } from './KindText';
import { t } from '../messages';

type Jumble = Extract<Cue, { kind: 'order' }>;

const NUMBER_KEYS = 9;

/** The words are for those who cannot move them. A sentence without a translation has nothing else. */
function Prompt(props: PromptProps<Jumble>): VNode {
  const { prompt, picture, sound, tiles } = props.cue;
  return (
    <>
      {(prompt || picture || sound) && <TextPrompt {...props} />}
      {!props.solution && (
        <p class="words-jumble" {...writtenIn(props.answerLang, tiles.join(' '))} translate={false}>
          {tiles.map((text) => (
            <span>{text} </span>
          ))}
        </p>
      )}
    </>
  );
}

/** A tile that is used leaves its place empty, so that no other moves under the finger. */
function Tiles(props: Props & { cue: Jumble }): VNode | null {
  const { view, cue, send } = props;
  const { tiles } = cue;
  const [placed, setPlaced] = useState<number[]>([]);
  const [isSent, setSent] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const isTimeUp = useTimeUp(props);
  const isOpen = !view.reveal && view.mine === null && !isSent && !isTimeUp;
  const isComplete = placed.length === tiles.length;
  const written = writtenIn(view.question!.to, tiles.join(' '));

  function change(next: number[]): void {
    if (!isOpen) return;
    playSound('tap');
    setPlaced(next);
  }
  const add = (tile: number): void => void (placed.includes(tile) || change([...placed, tile]));
  function takeBack(tile: number): void {
    change(placed.filter((other) => other !== tile));
    root.current!.querySelectorAll<HTMLElement>('.words-tiles button')[tile]!.focus();
  }
  async function check(): Promise<void> {
    if (!isOpen || !isComplete) return;
    setSent(true);
    playSound('submit');
    const text = placed.map((tile) => tiles[tile]).join(' ');
    if (await send({ type: 'write', text })) setSent(false);
  }
  useKey(({ key }) => {
    if (key === 'Backspace') change(placed.slice(0, -1));
    else if (tiles[Number(key) - 1]) add(Number(key) - 1);
  });
  useMainKey(check, isOpen);
  useLastCall(props, isOpen, check);
  useLayoutEffect(() => {
    if (isComplete) root.current?.querySelector<HTMLElement>('.btn')?.focus();
    root.current
      ?.querySelector('.words-sentence button:last-child')
      ?.scrollIntoView({ block: 'nearest' });
  }, [placed]);

  if (view.reveal) return null;
  return (
    <div class="words-order" ref={root} translate={false}>
      <div class="words-sentence" role="group" aria-label={t.ordering.sentence}>
        <div {...written} aria-live="polite">
          {placed.map((tile) => (
            <button key={tile} type="button" disabled={!isOpen} onClick={() => takeBack(tile)}>
              {tiles[tile]}
            </button>
          ))}
        </div>
      </div>
      <Button
        variant="primary"
        icon="check"
        label={t.check}
        disabled={!isOpen || !isComplete}
        onClick={check}
      />
      <div
        class="words-tiles"
        role="group"
        aria-label={t.ordering.tiles}
        tabIndex={isOpen ? undefined : 0}
      >
        <div {...written} data-repeats>
          {tiles.map((text, tile) => (
            <button
              key={tile}
              type="button"
              data-key={isOpen && tile < NUMBER_KEYS ? tile + 1 : undefined}
              disabled={!isOpen}
              aria-disabled={placed.includes(tile)}
              onClick={() => add(tile)}
            >
              {text}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

export const order: KindScreen<Jumble> = {
  Prompt,
  tasks: () => t.tasks.order,
  Pad: Tiles,
  readOut: (cue) => cue.prompt || cue.tiles.join(', '),
};
