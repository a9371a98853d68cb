export { requestPersistence } from './database';
export { savingFault, savingStopped } from './database/records';
export { defineShelf, type Reading, type Shelf } from './shelf';
