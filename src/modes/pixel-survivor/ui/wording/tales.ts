import type { AbilityId } from '../../content/abilities';
import type { BossId } from '../../content/bosses';
import type { MonsterId } from '../../content/monsters';
import type { MoveId } from '../../content/moves';
import type { EffectId } from '../../content/types';

export type Both = [en: string, de: string];

/** Follows "You". */
// prettier-ignore
export const DEEDS: Record<AbilityId, Both> = {
  smash: ['swing with all your weight', 'holst weit aus'],
  flurry: ['whirl in', 'wirbelst heran'],
  fireball: ['hurl a fireball', 'schleuderst einen Feuerball'],
  frost: ['throw a lance of ice', 'wirfst eine Lanze aus Eis'],
  rockfall: ['bring the rocks down', 'lässt Felsen regnen'],
  gale: ['call up a gale', 'rufst den Sturm'],
  sunbeam: ['bend a sunbeam', 'bündelst das Sonnenlicht'],
  leech: ['send out a hungry shadow', 'schickst einen hungrigen Schatten'],
  venom: ['flick a poisoned dart', 'schnippst einen Giftpfeil'],
  shatter: ['go for the armour', 'zielst auf den Panzer'],
  finisher: ['go for the kill', 'setzt zum Gnadenstoß an'],
  mend: ['bind your wounds', 'verbindest deine Wunden'],
  bulwark: ['dig in behind a bulwark', 'verschanzt dich'],
  warcry: ['let out a war cry', 'stößt einen Kampfschrei aus'],
  aim: ['take aim', 'nimmst Maß'],
  parry: ['jab from behind your guard', 'stichst aus der Deckung'],
  pilfer: ['strike and snatch', 'schlägst zu und langst hin'],
  meteor: ['pull a star from the sky', 'holst einen Stern vom Himmel'],
  blight: ['make old wounds fester', 'reißt alte Wunden auf'],
  laststand: ['give all that you have left', 'gibst, was du noch hast'],
  bloodprice: ['strike, whatever it costs', 'schlägst zu, koste es, was es wolle'],
};

/** A plain attack comes so often that it takes turns with these. */
export const PLAIN_DEEDS: Both[] = [
  ['strike', 'schlägst zu'],
  ['lunge', 'stößt vor'],
  ['dart in', 'springst heran'],
  ['press the attack', 'greifst an'],
];

/** Follows the monster's name. */
// prettier-ignore
export const MISDEEDS: Record<MoveId, Both> = {
  strike: ['lashes out', 'schlägt nach dir'],
  bite: ['sinks its teeth in', 'beißt zu'],
  claws: ['rakes you with its claws', 'fährt die Klauen aus'],
  dive: ['swoops down', 'stößt herab'],
  charge: ['charges', 'stürmt heran'],
  crush: ['comes crashing down on you', 'kracht auf dich nieder'],
  siphon: ['latches on', 'saugt sich fest'],
  tentacles: ['flails its tentacles', 'peitscht mit den Fangarmen'],
  inferno: ['breathes a sea of fire', 'speit ein Flammenmeer'],
  howl: ['howls', 'heult auf'],
  roar: ['roars', 'brüllt'],
  harden: ['turns hard as stone', 'wird steinhart'],
  bristle: ['bristles', 'sträubt sich'],
  regenerate: ['begins to mend', 'beginnt zu heilen'],
  renew: ['shines like new', 'erstrahlt wie neu'],
  sting: ['stings', 'sticht zu'],
  spores: ['puffs out spores', 'pustet Sporen'],
  scorch: ['spits embers', 'spuckt Glut'],
  snare: ['trips you up', 'stellt dir eine Schlinge'],
  screech: ['screeches', 'kreischt'],
  dread: ['stares right through you', 'starrt durch dich hindurch'],
  stagger: ['struggles back up', 'rappelt sich auf'],
  roots: ['whips up its roots', 'peitscht mit den Wurzeln'],
  cocoon: ['spins itself a cocoon', 'spinnt sich ein'],
  moonfall: ['drags the moon down on you', 'lässt den Mond auf dich stürzen'],
  submerge: ['circles in the deep', 'kreist in der Tiefe'],
  wave: ['rises on a wall of water', 'kommt mit einer Wand aus Wasser'],
  tithe: ['collects a tithe', 'treibt den Zins ein'],
  bonewall: ['grins behind a wall of bones', 'grinst hinter dem Knochenwall'],
  doom: ['speaks your doom', 'spricht dein Urteil'],
  inhale: ['draws a long, long breath', 'holt tief, tief Luft'],
  soar: ['wheels high above you', 'kreist hoch über dir'],
  whiteheat: ['glows white', 'glüht weiß'],
  hammer: ['brings its fist down', 'lässt die Faust niedersausen'],
  eruption: ['erupts', 'bricht aus'],
};

/** Follows "You are", or the monster's name and "is". */
// prettier-ignore
export const STATES: Record<EffectId, Both> = {
  guarding: ['on guard', 'in Deckung'], poison: ['poisoned', 'vergiftet'], burn: ['on fire', 'in Brand geraten'],
  regrowth: ['on the mend', 'auf dem Weg der Besserung'], rage: ['enraged', 'wütend'], haste: ['quick as the wind', 'schnell wie der Wind'],
  thorns: ['covered in thorns', 'voller Dornen'], armoured: ['armoured', 'gepanzert'], chilled: ['weakened', 'geschwächt'],
  exposed: ['exposed', 'entblößt'], slowed: ['slowed', 'gebremst'], stunned: ['stunned', 'betäubt'], focused: ['focused', 'hellwach'],
  home: ['at home here', 'hier zu Hause'], frenzy: ['in a frenzy', 'außer sich'], fury: ['losing patience', 'mit der Geduld am Ende'],
  open: ['wide open', 'schutzlos'], spiked: ['ready to strike back', 'bereit zurückzuschlagen'], shrouded: ['almost out of reach', 'kaum zu erreichen'],
};

/** What to watch for, and what happens when the second phase begins. */
// prettier-ignore
export const BOSS_TALES: Record<BossId, { hint: Both; turn: Both }> = {
  oak: {
    hint: ['It staggers after it has crushed. Defend, then hit back.', 'Nach dem Zermalmen taumelt sie. Erst abwehren, dann zuschlagen.'],
    turn: ['Its leaves turn red, and the roots tear free!', 'Das Laub wird rot, und die Wurzeln reißen sich los!'],
  },
  moth: {
    hint: ['It heals in a cocoon. Keep mana to break it open.', 'Sie heilt im Kokon. Spare Mana, um ihn aufzubrechen.'],
    turn: ['The moon goes out, and its wings turn to darkness!', 'Der Mond erlischt, und ihre Flügel werden zu Schatten!'],
  },
  kraken: {
    hint: ['When she dives, a wave follows, and then she gasps for air.', 'Taucht sie ab, folgt die Welle. Danach ringt sie nach Luft.'],
    turn: ['The water boils. She has done with hiding!', 'Das Wasser kocht. Sie versteckt sich nicht länger!'],
  },
  lich: {
    hint: ['Spend your mana before he takes it, and leave his wall alone.', 'Nutze dein Mana, bevor er es raubt, und meide seinen Wall.'],
    turn: ['His wall crumbles, and he begins to chant!', 'Sein Wall zerfällt, und er beginnt zu beschwören!'],
  },
  dragon: {
    hint: ['Strike while it draws breath, and then take cover.', 'Schlag zu, wenn er Luft holt, und geh dann in Deckung.'],
    turn: ['Its scales burn black, and it takes to the air!', 'Seine Schuppen verkohlen, und er steigt in die Luft!'],
  },
  titan: {
    hint: ['Hands off while it glows. After the hammer it staggers.', 'Finger weg, wenn er glüht. Nach dem Hammer taumelt er.'],
    turn: ['Its shell cracks, and there is only fire inside!', 'Seine Hülle birst, und darunter ist nichts als Feuer!'],
  },
};

/** A German name takes "Der" unless it is listed here or has an article of its own. */
// prettier-ignore
export const ARTICLES: Partial<Record<MonsterId, string>> = {
  rat: 'Die', hornet: 'Die', toad: 'Die', owl: 'Die', crab: 'Die', jelly: 'Die', spider: 'Die', knight: 'Die', angler: 'Das',
};
