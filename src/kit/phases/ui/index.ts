// What the screens of Pixel Telephone and Pixel Bluff share. Their root has the class `scene`.
import './scenes.css';

export * from './controls';
export * from './LineForm';
export * from './unveiling';
export * from './Waiting';
