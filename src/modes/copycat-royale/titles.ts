// What players' pictures are called in the gallery.
import type { Localised } from '../../engine';
import type { Reference } from './state';

export const ORIGINAL_TITLE: Localised = { en: 'Royale original', de: 'Royale-Original' };

export const copyTitle = ({ author, title }: Omit<Reference, 'picture'>): Localised =>
  author === null ? title : { en: 'Royale copy', de: 'Royale-Kopie' };
