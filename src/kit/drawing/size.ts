// The setting of a mode that can be drawn at either size.
import * as v from 'valibot';
import type { ChoiceSetting } from '../../engine';
import { LARGE_SIDE, SIDE, type Side } from '../../pixels/picture';

export const CanvasSizeSchema = v.picklist(['small', 'large']);
export type CanvasSize = v.InferOutput<typeof CanvasSizeSchema>;

interface CanvasSetting extends ChoiceSetting {
  options: readonly (ChoiceSetting['options'][number] & { value: CanvasSize })[];
}

export const canvasSetting = (size: CanvasSize): CanvasSetting => ({
  kind: 'choice',
  label: { en: 'Canvas', de: 'Leinwand' },
  default: size,
  options: [
    { value: 'small', label: { en: '8×8', de: '8×8' } },
    { value: 'large', label: { en: '16×16', de: '16×16' } },
  ],
});

export const sideFor = (size: CanvasSize): Side => (size === 'large' ? LARGE_SIDE : SIDE);
