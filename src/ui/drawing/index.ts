export * from './DrawingStage';
export * from './Editor';
export * from './PixelCanvas';
export { DRAWING_REFUSALS } from './strings';
export { useKeptPicture } from './useDraft';
export * from './TooFewCells';
