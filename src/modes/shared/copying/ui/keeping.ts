import type { Localised } from '../../../../engine';
import type { DrawingAction } from '../../../../pixels/submission';
import { keepPictures } from '../../ui/keepPictures';

type Send = (action: DrawingAction) => Promise<string | null>;

/**
 * Puts a picture in the gallery as soon as it is accepted. No view could do that for the last one in,
 * which ends the phase.
 */
export const keepingSubmitted =
  (send: Send, title: Localised): Send =>
  async (action) => {
    const refusal = await send(action);
    if (!refusal && action.type === 'submit')
      void keepPictures([{ picture: action.picture, title }]);
    return refusal;
  };
