import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    gallery: 'Gallery',
    favourite: 'Favourite',
    kept: 'Kept in your gallery.',
    podiumCard: 'Podium card',
    exportFailed: 'This browser could not make the image. Try a screenshot.',
  },
  de: {
    gallery: 'Galerie',
    favourite: 'Favorit',
    kept: 'In deiner Galerie gespeichert.',
    podiumCard: 'Podestkarte',
    exportFailed: 'Dieser Browser konnte das Bild nicht erzeugen. Versuche einen Screenshot.',
  },
});
