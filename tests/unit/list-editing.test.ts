import { describe, expect, test } from 'vitest';
import { finished, swapped } from '../../src/features/lists/editing/edited-rows';
import { libraryOf, search } from '../../src/features/lists/editing/media/offers';
import { WAV_RATE, wavOf } from '../../src/features/lists/editing/media/wav';
import { loadPhrasebook } from '../../src/pixels/phrasebook';
import { loadVocabulary } from '../../src/words/decks/vocabulary';
import { MAX_RECORDING_SECONDS, MAX_SOUND_BYTES } from '../../src/words/media';
import { readSound } from '../../src/words/read-sound';

const picture = { kind: 'emoji', emoji: '🐕' };
const sound = 'a'.repeat(32);

describe('the editor’s rows', () => {
  test('are tidied with their pictures and recordings, and empty ones go', () => {
    const rows = [
      [
        { text: ' ', picture },
        { text: ' der  Hund', sound },
      ],
      ['', ' ', ''],
      ['cat ', 'Katze', '', 'Kater'],
    ];
    expect(finished(rows)).toEqual([
      [
        { text: '', picture },
        { text: 'der Hund', sound },
      ],
      ['cat', 'Katze', 'Kater'],
    ]);
  });

  test.each([
    ['halfEmpty', [{ text: '', picture }, '']],
    ['halfEmpty', ['', '', 'Kater']],
    ['needsWords', ['dog', { text: '', picture }]],
    ['wrongIsRight', ['dog', { text: 'Hund', sound }, 'hund']],
  ])('are refused as %s', (fault, row) => {
    expect(finished([['', ''], row])).toEqual({ fault, index: 1 });
  });

  test('swap with their media, all or none', () => {
    const row = [
      { text: 'dog', picture },
      { text: 'Hund', sound },
    ];
    expect(swapped([row])).toEqual([row.toReversed()]);
    expect(swapped([row, [{ text: '', picture }, 'Hund']])).toEqual({ index: 1 });
    expect(swapped([row, ['2+2', '4', '5']])).toEqual({ index: 1 });
  });
});

test('the library finds a word in any built-in language, and takes any emoji whole', async () => {
  const library = libraryOf(await loadPhrasebook(['en']), await loadVocabulary(), 'en');
  const labels = (query: string, row = ['']) =>
    search(library, query, row).map(({ label }) => label);
  expect(labels('perro').slice(0, 2)).toEqual(['dog', '🐕 dog']);
  expect(labels('', ['', 'die Katze'])[0]).toBe('cat');
  expect(labels('👩🏽‍🚒🇧🇷')).toEqual(['👩🏽‍🚒', '🇧🇷']);
  expect(labels('qqq')).toEqual([]);
});

describe('a sound', () => {
  test.each([
    ['ID3\x04', 'audio/mpeg'],
    ['\xff\xfb\x90', 'audio/mpeg'],
    ['\0\0\0\x20ftypM4A ', 'audio/mp4'],
    ['OggS', 'audio/ogg'],
    ['\x1aE\xdf\xa3', 'audio/webm'],
    ['\0\0\0\x18ftypheic', 'unreadable'],
    ['\xff\xd8\xff\xe0', 'unreadable'],
    ['RIFF....WEBP', 'unreadable'],
    ['', 'unreadable'],
  ])('that begins with %j is %s', (start, expected) => {
    const read = readSound(Buffer.from(start, 'latin1'));
    expect(read.type ?? read).toBe(expected);
  });

  test('from the microphone loses the silence around it', () => {
    const samples = new Float32Array(5 * WAV_RATE).fill(0.5, 2 * WAV_RATE, 3 * WAV_RATE);
    const wav = Buffer.from(wavOf(samples));
    expect(wav.subarray(8, 40).toString('hex')).toBe(
      '57415645666d74201000000001000100803e0000007d00000200100064617461',
    );
    expect(wav.readUInt32LE(40) / 2 / WAV_RATE).toBeCloseTo(1.5);
    expect(wav.readInt16LE(44 + WAV_RATE)).toBe(0x3fff);
    expect(wavOf(new Float32Array(WAV_RATE))).toBeNull();
  });

  test('fits the limit at its longest', () => {
    const late = new Float32Array((MAX_RECORDING_SECONDS + 5) * WAV_RATE).fill(0.5);
    expect(readSound(wavOf(late))).toMatchObject({ type: 'audio/wav' });
    expect(readSound(new Uint8Array(MAX_SOUND_BYTES + 1))).toBe('too-large');
  });
});
