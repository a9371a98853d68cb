export { CellPicture } from './CellPicture';
export { CellView } from './CellView';
export { findFile, offerFiles, useFile } from './files';
export { playRecording, SoundButton, stopRecording } from './SoundButton';
