export { requestPersistence } from './database';
export { savingFault, savingStopped } from './records';
export { defineShelf, type Reading, type Shelf } from './shelf';
