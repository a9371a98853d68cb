// What players' pictures are called in the gallery.
import type { Phrase } from '../../engine';
import type { Reference } from './state';

export const ORIGINAL_TITLE: Phrase = { id: 'title:royale-original' };

export const copyTitle = ({ author, title }: Omit<Reference, 'picture'>): Phrase =>
  author === null ? title : { id: 'title:royale-copy' };
