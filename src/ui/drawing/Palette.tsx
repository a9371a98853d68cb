import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { PALETTE } from '../../pixels/palette';
import { Icon } from '../atoms/Icon';
import { PixelArt } from '../atoms/PixelArt';
import { TOOL_ICONS } from './icons';
import { t } from './messages';

interface PaletteProps {
  colour: number;
  disabled?: boolean;
  onPick(colour: number): void;
}

export const colourName = (colour: number): string =>
  colour === 0 ? t.eraser : t.colourNames[colour]!;

/** The eraser and the fifteen colours. */
export function Palette({ colour, disabled, onPick }: PaletteProps): VNode {
  const group = useId();
  return (
    <div class="editor-palette" role="radiogroup" aria-label={t.colours}>
      {PALETTE.map((_, index) => (
        <span key={index} class="editor-swatch">
          <PixelArt art={index.toString(16)} board />
          {index === 0 && <Icon rows={TOOL_ICONS.eraser} />}
          <input
            type="radio"
            name={group}
            aria-label={colourName(index)}
            title={colourName(index)}
            data-colour={index}
            checked={index === colour}
            disabled={disabled}
            onChange={() => onPick(index)}
          />
        </span>
      ))}
    </div>
  );
}
