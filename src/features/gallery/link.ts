import { ANY_PICTURE_PATTERN, type Picture } from '../../pixels/picture';
import { tidy } from '../../text/tidy';

const MAX_TITLE = 80;

export interface Linked {
  picture: Picture;
  /** Empty if the link has none. */
  title: string;
}

const shortened = (title: string): string => Array.from(title).slice(0, MAX_TITLE).join('');

/** The whole picture is in the fragment, which a browser sends to no server. */
export function fragmentFor({ picture, title }: Linked): string {
  return `#/gallery/${picture}?${new URLSearchParams({ title: shortened(title) })}`;
}

/** Null for the gallery's own address. A title that was cut off or mangled still gives its picture. */
export function readFragment(fragment: string): Linked | 'broken' | null {
  const [, digits = '', query = ''] = /^#\/gallery\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  if (digits === '') return null;
  const picture = digits.toLowerCase();
  if (!ANY_PICTURE_PATTERN.test(picture)) return 'broken';
  return { picture, title: tidy(shortened(new URLSearchParams(query).get('title') ?? '')) };
}
