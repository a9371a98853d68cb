import type { JSHandle, Page } from '@playwright/test';

export interface StoredRecord {
  shelf: string;
  key: string;
  version: number;
  value: unknown;
}

/** Runs in the page. */
function exchange(records: StoredRecord[]): Promise<StoredRecord[]> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('pixel-parlor', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      for (const { shelf, key, ...record } of records) store.put(record, [shelf, key]);
      const [addresses, all] = [store.getAllKeys(), store.getAll()];
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => {
        opening.result.close();
        resolve(addresses.result.map(([shelf, key], at) => ({ shelf, key, ...all.result[at] })));
      };
    };
  });
}

/** Puts records straight into the device's database, as an earlier visit would have. */
export async function writeRecords(page: Page, records: StoredRecord[] | JSHandle) {
  await (await page.evaluateHandle(exchange, records)).dispose();
}

/** Without the marks of deleted records. */
export async function readRecords(page: Page, shelf?: string) {
  const records = await page.evaluate(exchange, []);
  return records.filter(
    (record) => record.value !== undefined && (!shelf || record.shelf === shelf),
  );
}
