import { hexToBytes } from '@noble/hashes/utils.js';

/**
 * 128 words that are spelled alike in English and German, since the two devices may be set to
 * different languages. Changing the list needs a new `PROTOCOL`.
 */
export const WORDS = `
  Album Alphabet Anorak Aquarium Arena Asteroid Atlas Atom Avocado Baby Bagel Ball Banjo Bikini
  Bingo Bonsai Bronze Bus Butter Camping Cello Chili Clown Comic Computer Cowboy Curry Dynamo
  Domino Donut Drama Echo Emu Espresso Festival Film Finger Flamingo Fossil Garage Gecko Gold
  Gorilla Graffiti Hamster Hand Hobby Hockey Horn Hotel Iris Jaguar Jeans Joker Judo Karate Ketchup
  Kimono Kiwi Koala Labyrinth Laser Lasso Lava Magnet Mango Marathon Marzipan Meteor Moped Motor
  Muffin Museum Nest Ninja Olive Opal Orange Orbit Origami Otter Panda Papaya Park Pedal Pilot
  Pixel Pizza Planet Pony Popcorn Poster Pudding Puma Puzzle Python Quiz Radar Radio Ring Rodeo
  Rose Salami Sand Saturn Sauna Sheriff Signal Ski Sofa Spaghetti Sushi Tango Taxi Tennis Tiger
  Toast Tornado Tuba Tunnel Ukulele Vase Villa Wind Winter Wolf Yoga Zebra
`
  .trim()
  .split(/\s+/);

/** Four words, or 28 bits, of a hash. */
export const checkWords = (hash: string): string[] =>
  Array.from(hexToBytes(hash).subarray(0, 4), (byte) => WORDS[byte % WORDS.length]!);
