import { art } from '../../pixels/art';

const withFace = (face: string): string =>
  art(`
    ...I....I...
    ....S..S....
    .....SS.....
    .OAAAAAAAAO.
    OAKKKKKKKKAO
    ${face}
    OAKKKKKKKKAO
    .OOOOOOOROO.
    ..NN....NN..`);

/** The parlor's little television. */
export const MASCOT = {
  happy: withFace('OAKCKKKKCKAO OAKKKKKKKKAO OAKCKKKKCKAO OAKKCCCCKKAO'),
  sad: withFace('OAKIKKKKIKAO OAKKKKKKKKAO OAKKIIIIKKAO OAKIKKKKIKAO'),
  waiting: withFace('OAKKCKKKKCAO OAKKCKKKKCAO OAKKKKKKKKAO OAKKKCCKKKAO'),
};
