// The setting of a mode that can be drawn at either size.
import * as v from 'valibot';
import type { ChoiceSetting } from '../../engine';
import { LARGE_SIDE, SIDE, type Side } from '../../pixels/picture';

export const CanvasSizeSchema = v.picklist(['small', 'large']);
export type CanvasSize = v.InferOutput<typeof CanvasSizeSchema>;

interface CanvasSetting extends ChoiceSetting {
  options: readonly CanvasSize[];
}

export const canvasSetting = (size: CanvasSize): CanvasSetting => ({
  kind: 'choice',
  default: size,
  options: ['small', 'large'],
});

export const sideFor = (size: CanvasSize): Side => (size === 'large' ? LARGE_SIDE : SIDE);
