import { upgradePhrases } from '../../engine';
import type { Timed } from '../phases';

/** Up to version 2, each CopyCat game kept the fields of its phase apart, in `stage`. */
export function fromVersion2(old: unknown): unknown {
  const { stage, ...common } = old as { stage: { drawing?: Timed } };
  const timer = stage.drawing && { startsAt: stage.drawing.startsAt, endsAt: stage.drawing.endsAt };
  return upgradePhrases({ ...common, ...stage, ...timer });
}
