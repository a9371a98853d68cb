import type { VNode } from 'preact';
import { classes, Icon, patterns, PixelArt } from '../../../ui';
import type { WordPicture } from '../../../words/media';
import { useFile } from './files';
import { t } from './messages';
import './media.css';

interface Props {
  picture: WordPicture;
  /** Set `--size` in it. Without one, the picture is as high as two lines of text. */
  class?: string;
}

function Photo({ file }: { file: string }): VNode | null {
  const url = useFile(file);
  if (url === null) return <Icon name="close" />;
  return url ? <img src={url} alt="" draggable={false} /> : null;
}

/** A word's picture in a square. Its label does not say what it shows, since that may be the answer. */
export const CellPicture = ({ picture, class: name }: Props): VNode => (
  <span
    class={classes('cell-picture', name)}
    data-kind={picture.kind}
    role="img"
    aria-label={t.picture}
  >
    {picture.kind === 'photo' && <Photo file={picture.file} />}
    {picture.kind === 'pixels' && <PixelArt art={picture.pixels} board={patterns.value} />}
    {picture.kind === 'emoji' && picture.emoji}
  </span>
);
