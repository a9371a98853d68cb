// Makes a small photo of any picture that the browser can show. For sounds, see `words/read-sound.ts`.
import {
  MAX_PHOTO_BYTES,
  MAX_SOURCE_BYTES,
  MAX_SOURCE_PIXELS,
  PHOTO_SIDE,
  type MediaFile,
  type MediaProblem,
} from '../../../words/media';

export class PhotoError extends Error {
  constructor(readonly reason: MediaProblem) {
    super(reason);
  }
}

/** A class's phones must get the photos ahead of need, so a busy one is squeezed towards this. */
const WANTED_BYTES = 25_000;
/** Each later try is taken only if the one before was too large. */
const TRIES = [
  { side: PHOTO_SIDE, quality: 0.7 },
  { side: PHOTO_SIDE, quality: 0.45 },
  { side: 0.75 * PHOTO_SIDE, quality: 0.45 },
];

/** An `<img>` turns a photo upright, and knows its size before it decodes it. */
const load = (url: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  });

function draw(
  source: HTMLImageElement | HTMLCanvasElement,
  side: number,
): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  // An SVG may have no size.
  const [width, height] = [source.width || side, source.height || side];
  const scale = side / Math.max(width, height);
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  // eslint-disable-next-line floor/scripts -- Firefox ignores it, and scales a little less smoothly.
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return pen;
}

/** Puts white behind what is transparent, or grey if all that is drawn is nearly white. */
function fillBehind(pen: CanvasRenderingContext2D): void {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const hasInk = data.some(
    (alpha, at) =>
      at % 4 === 3 && alpha > 127 && Math.min(data[at - 3]!, data[at - 2]!, data[at - 1]!) < 200,
  );
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = hasInk ? '#fff' : '#555';
  pen.fillRect(0, 0, width, height);
}

let photoType: 'image/webp' | 'image/jpeg' | undefined;

/** Safari answers with a PNG when it is asked for WebP. */
const bestType = (): 'image/webp' | 'image/jpeg' =>
  (photoType ??= document.createElement('canvas').toDataURL('image/webp').includes('image/webp')
    ? 'image/webp'
    : 'image/jpeg');

async function encode(whole: HTMLCanvasElement, type: MediaFile['type']): Promise<MediaFile> {
  let blob: Blob | null = null;
  for (const { side, quality } of TRIES) {
    const canvas = side < Math.max(whole.width, whole.height) ? draw(whole, side).canvas : whole;
    blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, quality));
    if (!blob || blob.size <= WANTED_BYTES) break;
  }
  if (!blob) throw new PhotoError('unreadable');
  if (blob.size > MAX_PHOTO_BYTES) throw new PhotoError('too-large');
  return { type, bytes: new Uint8Array(await blob.arrayBuffer()) };
}

/**
 * Only the pixels are kept, so not where or when the photo was taken. Several can be scaled at
 * once. An SVG needs its type on the blob. Rejects with a `PhotoError`.
 */
export async function scalePhoto(blob: Blob, type = bestType()): Promise<MediaFile> {
  if (blob.size > MAX_SOURCE_BYTES) throw new PhotoError('too-large');
  const url = URL.createObjectURL(blob);
  try {
    const image = await load(url);
    if (image.width * image.height > MAX_SOURCE_PIXELS) throw new PhotoError('too-large');
    const ownSide = blob.type === 'image/svg+xml' ? Infinity : Math.max(image.width, image.height);
    const pen = draw(image, Math.min(ownSide, PHOTO_SIDE));
    fillBehind(pen);
    return await encode(pen.canvas, type);
  } catch (error) {
    throw error instanceof PhotoError ? error : new PhotoError('unreadable');
  } finally {
    URL.revokeObjectURL(url);
  }
}
