import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import * as pixels from '../../src/pixels';
import { spritePhrase } from '../../src/pixels/phrasebook';
import { english, german } from './phrases';

const { PREFIXES, SPRITES, SUFFIXES, promptPhrase, randomPrompt, sketch, strokesOf, toCells } =
  pixels;
const indexOf = (id) => SPRITES.findIndex((sprite) => sprite.id === id);

describe('the library', () => {
  test('holds over 110 valid drawings, each with a picture and names of its own', () => {
    expect(SPRITES.length).toBeGreaterThan(110);
    for (const { picture } of SPRITES) {
      expect(picture).toMatch(pixels.PICTURE_PATTERN);
      expect(pixels.isValidPicture(picture)).toBe(true);
    }
    const names = [english, german].map((word) => (s) => word(spritePhrase(s.id)));
    for (const part of [(s) => s.id, (s) => s.picture, ...names]) {
      expect(new Set(SPRITES.map(part)).size).toBe(SPRITES.length);
    }
  });
});

describe('prompts', () => {
  test('German adjectives follow the gender', () => {
    const blue = (subject) => german(promptPhrase({ prefix: 'blue', subject, suffix: null }));
    expect(['dog', 'cat', 'house'].map(blue)).toEqual([
      'blauer Hund',
      'blaue Katze',
      'blaues Haus',
    ]);
    const pizza = promptPhrase({ prefix: 'red', subject: 'pizza', suffix: 'on-fire' });
    expect([english(pizza), german(pizza)]).toEqual(['red pizza on fire', 'rote Pizza in Flammen']);
  });

  test('seven in ten have a prefix and half a suffix, from over 30 of each', () => {
    const random = Random.from(1);
    const prompts = Array.from({ length: 5000 }, () => randomPrompt(random));
    for (const [part, list, share] of [
      ['prefix', PREFIXES, 0.7],
      ['suffix', SUFFIXES, 0.5],
    ]) {
      const used = prompts.map((prompt) => prompt[part]).filter((index) => index !== null);
      expect(used.length / prompts.length).toBeCloseTo(share, 1);
      expect(new Set(used).size).toBe(list.length);
      expect(list.length).toBeGreaterThan(30);
    }
  });
});

describe('how bots draw', () => {
  test('a better bot slips less, and even the best slips', () => {
    const random = Random.from(1);
    const slips = (level) =>
      SPRITES.flatMap(({ picture }) =>
        [...sketch(picture, level, random)].filter((digit, cell) => digit !== picture[cell]),
      ).length;
    expect(slips('easy')).toBeGreaterThan(slips('normal'));
    expect(slips('normal')).toBeGreaterThan(slips('hard'));
    expect(slips('hard')).toBeGreaterThan(0);
  });

  test('a portrait keeps its eyes', () => {
    const random = Random.from(1);
    const { picture } = SPRITES[indexOf('cat')];
    const eyesOf = (drawn) => [...drawn.matchAll(/1/g)].map(({ index }) => index);
    for (let attempt = 0; attempt < 20; attempt++) {
      expect(eyesOf(pixels.portray(picture, 'easy', random))).toEqual(eyesOf(picture));
    }
  });

  test('the strokes of a picture paint that picture', () => {
    for (const { picture } of SPRITES) {
      const canvas = Array(64).fill(0);
      for (const { colour, cells } of strokesOf(picture))
        cells.forEach((c) => (canvas[c] = colour));
      expect(canvas).toEqual(toCells(picture));
    }
  });
});
