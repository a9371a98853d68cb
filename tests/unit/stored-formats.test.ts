import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Match, readSnapshot } from '../../src/engine';
import { findMode } from '../../src/modes/catalogue';
import { upgradeFormat1 } from '../../src/room/failover/checkpoint-format-1';
import { backupOfFormat, storedRecords } from '../fixtures';
import { features } from '../sim/features';

// Test files share their modules, and others define shelves of their own.
vi.resetModules();
const { BACKUP_FORMAT, readBackup } = await import('../../src/storage/exchange/backup');
const { openRecord, SHELVES } = await import('../../src/storage/shelf');
const { PREFERENCES } = await import('../../src/ui');
// The shell reads the address as it loads.
vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('history', { state: { index: 0 } });
vi.stubGlobal('addEventListener', () => {});
const { installFeatures } = await import('../../src/shell/feature');
installFeatures(Object.values(await import('../../src/app/features')));
await (await import('../../src/features/backup/file/device')).loadFormats();
await import('../../src/shell/platform/room-store');
await import('../../src/features/alone/saves');
await import('../../src/features/backup/safekeeping/last-copy');
await import('../../src/features/one-phone/shelves');
await import('../../src/features/sync/exchange/devices');
await import('../../src/shell/profile/profile');
vi.unstubAllGlobals();

const records = storedRecords();
const recordOn = (shelf) => records.find((record) => record.shelf === shelf);
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

function namesInSource(pattern) {
  const files = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const source = files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('');
  return [...source.matchAll(pattern)].map(([, name]) => name).sort();
}

describe('every shelf', () => {
  test('is known to backups, under a name of its own', () => {
    expect([...SHELVES.keys()].sort()).toEqual(
      namesInSource(/= defineShelf\S*\(\{\s*name: '(.+?)'/g),
    );
  });

  test.each([...SHELVES.values()])(
    '$name has a fixture of each version, and is documented',
    ({ name, version }) => {
      const versions = records
        .filter(({ shelf }) => shelf === name)
        .map((record) => record.version);
      expect(new Set(versions), `tests/fixtures/storage/${name}.vN.json`).toEqual(
        new Set(upTo(version)),
      );
      expect(readFileSync('docs/storage.md', 'utf8')).toMatch(
        new RegExp(`\`${name}\` +\\| ${version} `),
      );
    },
  );
});

describe('a fixture', () => {
  test.each(records)('of $shelf, version $version, opens', (record) => {
    expect(openRecord(SHELVES.get(record.shelf), record).status).toBe('ok');
  });

  test('of a list from before languages keeps all it had, and names none', () => {
    const old = recordOn('lists');
    expect(openRecord(SHELVES.get('lists'), old).value).toEqual({
      ...old.value,
      languages: [null, null],
    });
  });

  test('of a room holds a checkpoint whose match plays on', async () => {
    const { data } = records.find(({ key }) => key.endsWith('/checkpoint')).value;
    const platform = { randomBytes: (length) => new Uint8Array(length), features };
    const { checkpoint } = upgradeFormat1(platform, data, null);
    const { mode } = await findMode(checkpoint.room.mode).rules();
    const match = new Match(mode, readSnapshot(mode, checkpoint.match));
    match.advance(Infinity);
    expect([match.isOver, match.broken]).toEqual([true, false]);
  });

  test('of a Pixel Survivor run goes on in mid-fight', async () => {
    const { mode } = await findMode('pixel-survivor').rules();
    const { value } = openRecord(SHELVES.get('survivor-runs'), recordOn('survivor-runs'));
    expect(new Match(mode, value.snapshot).act(0, { type: 'attack' })).toBeNull();
  });

  test.each(upTo(BACKUP_FORMAT))('of a backup of format %i is accepted', async (format) => {
    expect(
      await readBackup(new Blob([JSON.stringify(backupOfFormat(format))]), PREFERENCES),
    ).toMatchObject({
      records: { length: backupOfFormat(format).records.length },
    });
  });
});

describe('a backup is rejected', () => {
  const good = backupOfFormat(BACKUP_FORMAT);
  const changed = (change) => JSON.stringify({ ...good, ...change });
  const withRecord = (shelf, change?) =>
    changed({ records: [...good.records, { ...recordOn(shelf), ...change }] });

  test.each([
    ['foreign', 'an empty file', ''],
    ['foreign', 'a word list', 'spoon;Löffel'],
    ['foreign', 'other JSON', '{"format":7}'],
    ['foreign', 'null', 'null'],
    ['damaged', 'half a file', changed({}).slice(0, 200)],
    ['damaged', 'no records', changed({ records: null })],
    [
      'damaged',
      'a bad picture',
      withRecord('gallery', { value: { ...recordOn('gallery').value, picture: 'x' } }),
    ],
    [
      'damaged',
      'a bad snapshot',
      withRecord('survivor-runs', { value: { daily: null, writer: '', snapshot: {} } }),
    ],
    ['damaged', 'a room', withRecord('rooms')],
    ['damaged', 'a bad profile', changed({ preferences: { profile: { name: 7 } } })],
    ['damaged', 'a null profile', changed({ preferences: { profile: null } })],
    ['newer', 'a later format', changed({ format: BACKUP_FORMAT + 1, records: 'packed' })],
    ['newer', 'a later record', withRecord('lists', { version: 99 })],
    ['newer', 'an unknown shelf', withRecord('lists', { shelf: 'chess' })],
  ])('as %s for %s', async (problem, _, text) =>
    expect((await readBackup(new Blob([text]), PREFERENCES)).problem).toBe(problem),
  );
});
