import type { VNode } from 'preact';
import { CellPicture } from '../../../kit/media/ui';
import { mediaOf, type Cell } from '../../../words/list';

/** Pixels lie on an outlined copy of themselves, since white ones would not show on paper. */
export function PaperPicture({ of }: { of: Cell }): VNode | null {
  const { picture } = mediaOf(of);
  if (!picture) return null;
  return (
    <span class="paper-picture">
      {picture.kind === 'pixels' && (
        <span class="paper-outline" aria-hidden>
          <CellPicture picture={picture} />
        </span>
      )}
      <CellPicture picture={picture} />
    </span>
  );
}
