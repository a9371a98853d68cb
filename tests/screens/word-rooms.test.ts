import { test } from 'vitest';
import { playEvening, ROOM_GAMES } from './support/evening';

test.each(ROOM_GAMES.filter(({ group }) => group === 'words'))('$id', ({ id }) => playEvening(id));
