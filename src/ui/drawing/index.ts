export * from './DrawingStage';
export * from './Editor';
export * from './PixelCanvas';
export { useKeptPicture } from './useDraft';
export * from './TooFewCells';
