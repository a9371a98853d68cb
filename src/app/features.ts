// The app's features. To remove one, delete its folder and its line, and those of any that import it.
export { alone } from '../features/alone';
export { backup } from '../features/backup';
export { bigScreen } from '../features/big-screen';
export { chat } from '../features/chat';
export { classroom } from '../features/classroom';
export { gallery } from '../features/gallery';
export { lists } from '../features/lists';
export { onePhone } from '../features/one-phone';
export { pairing } from '../features/pairing';
export { party } from '../features/party';
export { quickPlay } from '../features/quick-play';
export { sync } from '../features/sync';
