import type { Phrase } from '../../../engine';
import { phrasebook, wordingOf } from '../../../ui/phrases';
import { levelled } from '../wording';

/** A title as it stands among the choices. The rules have levelled all but the built-in ones. */
export const onPlaque = (title: Phrase | null): Phrase | null =>
  title && 'id' in title ? { text: levelled(wordingOf(title), phrasebook()) } : title;
