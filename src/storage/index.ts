export { requestPersistence } from './database';
export { savingStopped } from './records';
export { defineShelf, type Reading, type Shelf } from './shelf';
