import type { VNode } from 'preact';
import { writtenIn } from '../../../ui/words/languages';
import { mediaOf, textOf, type Cell } from '../../../words/list';
import { CellPicture } from './CellPicture';
import { SoundButton } from './SoundButton';

/** A side of a row, as tables and lists show it. */
export function CellView({ cell, lang }: { cell: Cell; lang: string | null }): VNode {
  const [text, { picture, sound }] = [textOf(cell), mediaOf(cell)];
  const written = writtenIn(lang, text);
  return (
    <span class="cell-view" dir={written.dir}>
      {picture && <CellPicture picture={picture} />}
      {text && (
        <span lang={written.lang} translate={false}>
          {text}
        </span>
      )}
      {sound && <SoundButton sound={sound} />}
    </span>
  );
}
