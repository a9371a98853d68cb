import type { VNode } from 'preact';
import { writtenIn } from '../../../ui/words/languages';
import { mediaOf, textOf, type Cell } from '../../../words/list';
import { CellPicture } from './CellPicture';
import { SoundButton } from './SoundButton';

/** A side of a row, as tables and lists show it. */
export function CellView({ cell, lang }: { cell: Cell; lang: string | null }): VNode {
  const [text, { picture, sound }] = [textOf(cell), mediaOf(cell)];
  return (
    <span class="cell-view">
      {picture && <CellPicture picture={picture} />}
      <span {...writtenIn(lang, text)} translate={false}>
        {text}
      </span>
      {sound && <SoundButton sound={sound} />}
    </span>
  );
}
