// What a note's field shows. Its HTML is only parsed, so nothing in it runs or is fetched.
import { tidy } from '../../../text/tidy';
import { MAX_LINE_LENGTH } from '../cells';
import { visibleText, walk } from '../html';

export interface Attachment {
  kind: 'picture' | 'sound' | 'video';
  name: string;
}

export interface Field {
  text: string;
  attachments: Attachment[];
}

const SOUND = /\[sound:([^\]]{1,300})\]/g;
/** Anki plays these by the same tag as a sound. */
const VIDEO = /\.(mp4|m4v|mov|mkv|avi|webm|ogv|mpe?g|flv|wmv|swf)$/i;
const SPEECH_TAG = /\[\/?anki:tts[^[\]]*\]/g;

export function attachmentsIn(html: string): Attachment[] {
  const found: Attachment[] = [];
  if (!/[<[]/.test(html)) return found;
  const addSound = (name: string): void =>
    void found.push({ kind: VIDEO.test(name) ? 'video' : 'sound', name });
  let shown = '';
  walk(html, {
    open(tag, { src: name }) {
      if (name && tag === 'img') found.push({ kind: 'picture', name });
      else if (name && tag === 'video') found.push({ kind: 'video', name });
      else if (name && (tag === 'audio' || tag === 'source')) addSound(name);
    },
    close() {},
    text: (text) => (shown += text),
  });
  for (const [, name] of shown.matchAll(SOUND)) addSound(name!);
  return found;
}

export const readField = (html = ''): Field => ({
  text: tidy(visibleText(html.replace(SPEECH_TAG, ''))).slice(0, MAX_LINE_LENGTH),
  attachments: attachmentsIn(html),
});

/** Anki writes a reading as `日本語[にほんご]`, and a template's filter says which of the two to show. */
export function withoutRuby(text: string, filters: readonly string[]): string {
  const filter = filters.find((name) => ['furigana', 'kanji', 'kana'].includes(name));
  return filter
    ? text.replace(/ ?([^ [\]]+)\[([^[\]]*)\]/g, filter === 'kana' ? '$2' : '$1')
    : text;
}
