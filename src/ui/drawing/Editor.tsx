import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areaAround, blockAt, mirrorOf } from '../../pixels/paint';
import { PALETTE } from '../../pixels/palette';
import { emptyPicture, LARGE_SIDE, paintedCount, sideOf, type Picture } from '../../pixels/picture';
import { Button } from '../atoms/Button';
import { Icon } from '../atoms/Icon';
import { classes } from '../base/classes';
import { patterns } from '../base/preferences';
import { playSound } from '../base/sound';
import { changeDraft, readDraft, type Tools } from './drafts';
import { TOOL_ICONS } from './icons';
import { colourName, Palette } from './Palette';
import { PixelCanvas } from './PixelCanvas';
import { useHistory } from './useHistory';
import { useShortcuts } from './useShortcuts';
import type { Touch } from './useStroke';
import { useZoom } from './useZoom';
import { t } from './messages';
import './editor.css';

const FIRST_TOOLS: Tools = { colour: 5, filling: false, mirrored: false, thick: false };

export interface EditorProps {
  /** Its size is the canvas's. */
  picture: Picture;
  onChange(picture: Picture): void;
  /** The key of `useKeptPicture`. With it, the tools and the undo steps survive a reload too. */
  draft?: string;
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
  const label = t[name];
  const isStep = name === 'undo' || name === 'redo';
  return (
    <Button
      class={`editor-tool-${name}`}
      label={label}
      title={`${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      data-repeats={isStep || undefined}
      disabled={!onUse}
      onClick={() => {
        playSound('tap');
        onUse?.();
      }}
    >
      <Icon rows={TOOL_ICONS[name]} class={isStep ? 'icon-directed' : undefined} />
    </Button>
  );
}

/** Fills its parent, which must have a height, and gives the canvas all the room that is left. */
export function Editor(props: EditorProps): VNode {
  const { picture, disabled, header, footer, aside, overlay, draft } = props;
  const side = sideOf(picture);
  const isLarge = side === LARGE_SIDE;
  const [held, setHeld] = useState(() => readDraft(draft)?.tools ?? FIRST_TOOLS);
  const { colour, filling, mirrored, thick } = held;
  const lastPaint = useRef(FIRST_TOOLS.colour);
  const zoom = useZoom();
  const strokeOnlyZooms = useRef(false);
  const board = useRef<HTMLDivElement>(null);
  const history = useHistory(picture, props.onChange, draft);
  if (colour !== 0) lastPaint.current = colour;

  useLayoutEffect(() => {
    const canvas = board.current!.querySelector<HTMLElement>('.pixel-canvas')!;
    canvas.focus({ preventScroll: true });
  }, []);

  const hold = (change: Partial<Tools>): void => setHeld((old) => ({ ...old, ...change }));
  useLayoutEffect(() => {
    if (held !== FIRST_TOOLS) changeDraft(draft, { tools: held });
  }, [held]);
  useLayoutEffect(zoom.leave, [disabled]);

  const takeUp = (fill: boolean) => (): void => hold({ filling: fill, colour: lastPaint.current });
  const tools = {
    brush: takeUp(false),
    fill: takeUp(true),
    mirror: () => hold({ mirrored: !mirrored }),
    thick: isLarge ? () => hold({ thick: !thick, filling: false }) : undefined,
    zoom: isLarge ? zoom.toggle : undefined,
    undo: history.undo,
    redo: history.redo,
    clear: paintedCount(picture) === 0 ? undefined : () => history.change(emptyPicture(side), true),
    patterns: () => void (patterns.value = !patterns.value),
  };
  const usable: Partial<typeof tools> = disabled ? {} : tools;
  // An eraser that floods would wipe out more than anybody means to.
  const pick = (next: number): void =>
    hold({ colour: next, ...(next === 0 && { filling: false }) });
  const stepColour = (step: number) => () =>
    pick((colour + step + PALETTE.length) % PALETTE.length);
  useShortcuts({
    b: usable.brush,
    f: usable.fill,
    m: usable.mirror,
    t: usable.thick,
    l: usable.zoom,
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
    if (first) strokeOnlyZooms.current = zoom.choosing;
    if (zoom.choosing && cells.length > 0) zoom.centreOn(cells[0]!);
    if (strokeOnlyZooms.current) return [];
    const floods = filling && !erase;
    const covered = cells
      .filter(zoom.shows)
      .flatMap((cell) => (thick && !floods ? blockAt(cell, side) : cell));
    const touched = mirrored ? covered.flatMap((cell) => [cell, mirrorOf(cell, side)]) : covered;
    if (!floods) return touched;
    return first ? touched.flatMap((cell) => areaAround(current, cell)) : [];
  };
  const status = [
    colour !== 0 && (filling ? t.fill : t.brush),
    colourName(colour),
    thick && !filling && t.thickened,
    mirrored && t.mirrored,
    zoom.corner && t.zoomed,
  ];
  const [zoomColumn, zoomRow] = zoom.corner ?? [0, 0];
  return (
    <div class={classes('editor', isLarge && 'editor-large', props.class)}>
      <div class={classes('editor-layout', !!aside && 'editor-with-aside')}>
        {header && <div class="editor-header">{header}</div>}
        {aside && <div class="editor-aside">{aside}</div>}
        <div ref={board} class="editor-board">
          <div
            class={classes('editor-sheet', zoom.corner && 'editor-zoomed')}
            style={{ '--zoom-column': zoomColumn, '--zoom-row': zoomRow }}
            // The keyboard is exact as it is, and its cursor must not leave the part that is shown.
            onKeyDown={({ key }) => key.startsWith('Arrow') && zoom.leave()}
          >
            <PixelCanvas
              class={classes(mirrored && !disabled && 'editor-mirrored')}
              picture={picture}
              colour={colour}
              onChange={history.change}
              reach={reach}
              disabled={disabled}
            />
            {(overlay || zoom.choosing) && (
              <div class="editor-overlay">
                {zoom.choosing ? (
                  <p class="drawing-warning pop-in" role="status">
                    {t.zoomWhere}
                  </p>
                ) : (
                  overlay
                )}
              </div>
            )}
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
            {isLarge && (
              <ToolButton name="thick" shortcut="T" onUse={usable.thick} pressed={thick} />
            )}
            <ToolButton name="fill" shortcut="F" onUse={usable.fill} pressed={filling} />
            <ToolButton name="mirror" shortcut="M" onUse={usable.mirror} pressed={mirrored} />
            {isLarge && (
              <ToolButton
                name="zoom"
                shortcut="L"
                onUse={usable.zoom}
                pressed={zoom.choosing || zoom.corner !== null}
              />
            )}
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
