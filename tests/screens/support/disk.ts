// Stands in for IndexedDB under the shelves, which check and upgrade records as they always do.
const shelves = new Map();
const shelf = (name) => shelves.get(name) ?? shelves.set(name, new Map()).get(name);

export const wipeDisk = () => shelves.clear();

export const records = {
  readRecord: async ([name, key]) => ({ record: shelf(name).get(key), fault: null }),
  async changeRecord([name, key], change) {
    const record = change(shelf(name).get(key));
    if (record === undefined) shelf(name).delete(key);
    else shelf(name).set(key, record);
    return true;
  },
  listRecords: async (name) => ({
    records: [...shelf(name)].sort(([a], [b]) => (a < b ? -1 : 1)),
    fault: null,
  }),
};
