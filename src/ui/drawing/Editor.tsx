import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areaAround, mirrorOf } from '../../pixels/paint';
import { PALETTE } from '../../pixels/palette';
import { EMPTY_PICTURE, type Picture } from '../../pixels/picture';
import { Button } from '../atoms/Button';
import { Icon } from '../atoms/Icon';
import { classes } from '../classes';
import { patterns } from '../preferences';
import { playSound } from '../sound';
import { TOOL_ICONS } from './icons';
import { colourName, Palette } from './Palette';
import { PixelCanvas } from './PixelCanvas';
import { strings } from './strings';
import { useHistory } from './useHistory';
import { useShortcuts } from './useShortcuts';
import type { Touch } from './useStroke';
import './editor.css';

const FIRST_COLOUR = 5;

export interface EditorProps {
  picture: Picture;
  onChange(picture: Picture): void;
  disabled?: boolean;
  /** Above the canvas when upright, above the palette when wide. */
  header?: ComponentChildren;
  /** Under the tools. */
  footer?: ComponentChildren;
  /** A strip under the header when upright, a column of its own when wide. */
  aside?: ComponentChildren;
  /** Lies over the canvas. */
  overlay?: ComponentChildren;
  class?: string;
}

interface ToolButtonProps {
  name: keyof typeof TOOL_ICONS;
  shortcut: string;
  /** Left out, the button is disabled. */
  onUse?(): void;
  pressed?: boolean;
}

function ToolButton({ name, shortcut, onUse, pressed }: ToolButtonProps): VNode {
  const label = strings()[name];
  return (
    <Button
      label={label}
      title={`${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      disabled={!onUse}
      onClick={() => {
        playSound('tap');
        onUse?.();
      }}
    >
      <Icon rows={TOOL_ICONS[name]} />
    </Button>
  );
}

/** Fills its parent, which must have a height, and gives the canvas all the room that is left. */
export function Editor(props: EditorProps): VNode {
  const { picture, disabled, header, footer, aside, overlay } = props;
  const [colour, setColour] = useState(FIRST_COLOUR);
  const [filling, setFilling] = useState(false);
  const [mirrored, setMirrored] = useState(false);
  const lastPaint = useRef(FIRST_COLOUR);
  const board = useRef<HTMLDivElement>(null);
  const history = useHistory(picture, props.onChange);
  if (colour !== 0) lastPaint.current = colour;

  useLayoutEffect(() => {
    const canvas = board.current!.querySelector<HTMLElement>('.pixel-canvas')!;
    canvas.focus({ preventScroll: true });
  }, []);

  const takeUp = (fill: boolean) => (): void => {
    setFilling(fill);
    setColour(lastPaint.current);
  };
  const tools = {
    brush: takeUp(false),
    fill: takeUp(true),
    mirror: () => setMirrored((on) => !on),
    undo: history.undo,
    redo: history.redo,
    clear: picture === EMPTY_PICTURE ? undefined : () => history.change(EMPTY_PICTURE, true),
    patterns: () => void (patterns.value = !patterns.value),
  };
  const usable: Partial<typeof tools> = disabled ? {} : tools;
  const pick = (next: number): void => {
    setColour(next);
    // An eraser that floods would wipe out more than anybody means to.
    if (next === 0) setFilling(false);
  };
  const stepColour = (step: number) => () =>
    pick((colour + step + PALETTE.length) % PALETTE.length);
  useShortcuts({
    b: usable.brush,
    f: usable.fill,
    m: usable.mirror,
    z: usable.undo,
    y: usable.redo,
    x: usable.clear,
    p: usable.patterns,
    'ctrl+z': usable.undo,
    'ctrl+y': usable.redo,
    'ctrl+shift+z': usable.redo,
    ...(!disabled && { e: () => pick(0), c: stepColour(1), 'shift+c': stepColour(-1) }),
  });

  const reach = ({ cells, first, erase }: Touch, current: Picture): number[] => {
    const touched = mirrored ? [...cells, ...cells.map(mirrorOf)] : cells;
    if (!filling || erase) return touched;
    return first ? touched.flatMap((cell) => areaAround(current, cell)) : [];
  };

  const t = strings();
  const status = [
    colour !== 0 && (filling ? t.fill : t.brush),
    colourName(colour),
    mirrored && t.mirrored,
  ];
  return (
    <div class={classes('editor', props.class)}>
      <div class={classes('editor-layout', !!aside && 'editor-with-aside')}>
        {header && <div class="editor-header">{header}</div>}
        {aside && <div class="editor-aside">{aside}</div>}
        <div ref={board} class="editor-board">
          <div class={classes('editor-sheet', mirrored && !disabled && 'editor-mirrored')}>
            <PixelCanvas
              picture={picture}
              colour={colour}
              onChange={history.change}
              reach={reach}
              disabled={disabled}
            />
            {overlay && <div class="editor-overlay">{overlay}</div>}
          </div>
        </div>
        <div class="editor-controls">
          <p class="editor-status" aria-live="polite">
            {status.filter(Boolean).join(' · ')}
          </p>
          <Palette colour={colour} disabled={disabled} onPick={pick} />
          <div class="editor-tools" role="group" aria-label={t.tools}>
            <ToolButton
              name="brush"
              shortcut="B"
              onUse={usable.brush}
              pressed={!filling && colour !== 0}
            />
            <ToolButton name="fill" shortcut="F" onUse={usable.fill} pressed={filling} />
            <ToolButton name="mirror" shortcut="M" onUse={usable.mirror} pressed={mirrored} />
            <ToolButton name="undo" shortcut="Z" onUse={usable.undo} />
            <ToolButton name="redo" shortcut="Y" onUse={usable.redo} />
            <ToolButton name="clear" shortcut="X" onUse={usable.clear} />
            <ToolButton
              name="patterns"
              shortcut="P"
              onUse={usable.patterns}
              pressed={patterns.value}
            />
          </div>
          <p class="editor-keys">{t.keys}</p>
        </div>
        {footer && <div class="editor-footer">{footer}</div>}
      </div>
    </div>
  );
}
