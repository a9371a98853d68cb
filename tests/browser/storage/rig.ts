import * as v from 'valibot';
import { defineShelf, savingFault } from '../../../src/storage';
import { transact } from '../../../src/storage/database';

/** The mode of every transaction that the page has begun. */
const begun: string[] = [];
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (stores, mode) {
  begun.push(mode);
  return transaction.call(this, stores, mode);
};

/** Every value that `savingFault` has had. */
const faults: unknown[] = [];
savingFault.subscribe((fault) => faults.push(fault));

window.rig = {
  shelf: defineShelf({ name: 'counts', version: 1, schema: v.number() }),
  transact,
  begun,
  faults,
  tell: (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })),
  /** Holds the database's lock, as a frozen page would. Resolves to the function that lets go. */
  lock: () =>
    new Promise((resolve) => {
      indexedDB.open('pixel-parlor').onsuccess = ({ target }) => {
        const store = transaction
          .call(target.result, 'records', 'readwrite')
          .objectStore('records');
        let isHeld = true;
        const spin = () => isHeld && (store.get('nothing').onsuccess = spin);
        spin();
        resolve(() => (isHeld = false));
      };
    }),
};
