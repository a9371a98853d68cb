export { GameList as TogetherPage } from './GameList';
