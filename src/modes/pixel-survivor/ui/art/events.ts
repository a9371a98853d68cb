import { SPRITES } from '../../../../pixels/sprites';
import type { EventId } from '../../content/events';

const SUBJECTS: Record<EventId, string> = {
  chasm: 'mountain',
  darkness: 'eye',
  arrows: 'skull',
  flood: 'cloud',
  sprite: 'alien',
  chest: 'treasure-chest',
  spring: 'frog',
  troll: 'hammer',
  gambler: 'fox',
  blade: 'sword',
  hive: 'bee',
  library: 'book',
  pedlar: 'boot',
  giant: 'diamond',
  shrine: 'robot',
  star: 'star',
};

export const eventArt = (event: EventId): string =>
  SPRITES.find(({ id }) => id === SUBJECTS[event])!.picture;
