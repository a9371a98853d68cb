// Tells which spellings may sound the same. It errs towards "the same", and is no guide to pronunciation.
import { withoutAccents } from './fold';

/** English spelling follows no rule, so its common homophones are listed. Model-written. */
const ENGLISH = `air/heir aisle/isle allowed/aloud altar/alter ant/aunt ate/eight bail/bale ball/bawl
band/banned bare/bear base/bass be/bee beach/beech beat/beet berry/bury berth/birth blew/blue
boar/bore board/bored bough/bow boy/buoy brake/break bread/bred buy/by/bye cache/cash
capital/capitol caught/court ceiling/sealing cell/sell cellar/seller cent/scent/sent cereal/serial
cheap/cheep check/cheque/czech chilli/chili/chilly chord/cord cite/sight/site close/clothes
coarse/course complement/compliment council/counsel creak/creek cue/queue currant/current
days/daze dear/deer desert/dessert dew/due die/dye doe/dough draft/draught dual/duel earn/urn
ewe/you eye/i fair/fare farther/father feat/feet find/fined fir/fur flea/flee flew/flu
flour/flower for/four formally/formerly forth/fourth foul/fowl gene/jean gorilla/guerrilla
grate/great groan/grown guessed/guest hair/hare hall/haul heal/heel hear/here heard/herd hi/high
higher/hire him/hymn hoarse/horse hole/whole hour/our idle/idol in/inn jeans/genes key/quay
knead/need knew/new knight/night knot/not know/no knows/nose lead/led leak/leek lessen/lesson
loan/lone made/maid mail/male main/mane maize/maze manner/manor mayor/mare meat/meet medal/meddle
miner/minor missed/mist moose/mousse morning/mourning muscle/mussel none/nun oar/or/ore one/won
pail/pale pain/pane pair/pear passed/past patience/patients pause/paws paw/poor/pour/pore
peace/piece peak/peek pedal/peddle peer/pier plain/plane pole/poll pray/prey principal/principle
profit/prophet rain/reign/rein raise/rays rap/wrap raw/roar read/reed/red real/reel right/write/rite
ring/wring road/rode role/roll root/route rose/rows sail/sale sauce/source saw/sore/soar
scene/seen sea/see seam/seem sew/so/sow shore/sure sole/soul some/sum son/sun stair/stare
stake/steak stationary/stationery steal/steel storey/story suite/sweet tail/tale tea/tee
tear/tier their/there threw/through throne/thrown thyme/time tide/tied tire/tyre to/too/two toe/tow
vain/vein waist/waste wait/weight war/wore warn/worn way/weigh weak/week wear/where weather/whether
whale/wail which/witch whine/wine wood/would`;

const SOUNDS_LIKE = new Map(
  ENGLISH.split(/\s/).flatMap((group) =>
    group.split('/').map((word, _, [first]) => [word, first!] as const),
  ),
);

type Rules = [spelling: RegExp, sound: string][];

/** Each word goes through its language's rules in turn. Capitals stand for sounds that are settled. */
const RULES: Record<string, Rules> = {
  de: [
    [/[ae][iy]/g, 'I'],
    [/äu/g, 'eu'],
    [/ä/g, 'e'],
    [/ie/g, 'i'],
    [/(?<=[aeiouöüt])h/g, ''],
    [/([aeo])\1/g, '$1'],
    [/ß|ss$/g, 's'],
    [/v|ph/g, 'f'],
    [/chs|ks/g, 'x'],
    [/dt|d$/g, 't'],
    [/b$/, 'p'],
    [/([lmnt])\1(?![aeiouäöüI])/g, '$1'],
  ],
  es: [
    [/(?<!c)h/g, ''],
    [/v/g, 'b'],
    [/ll/g, 'y'],
    [/z|c(?=[eiéí])/g, 's'],
    [/g(?=[eiéí])/g, 'j'],
    [/ñ/g, 'N'],
  ],
  fr: [
    [/ph/g, 'f'],
    [/(?<!c)h/g, ''],
    [/(?<=[aeiouéèê])s(?=[aeiouéèê])/g, 'z'],
    [/ç|s?c(?=[eiyéèê])/g, 's'],
    [/qu|c(?!h)/g, 'k'],
    [/e?au|ô/g, 'o'],
    [/(?:[ae]?i|y)[nm](?![aeiouéèênm])/g, 'I'],
    [/[ae][nm](?![aeiouéèênm])/g, 'A'],
    [/o[nm](?![aeiouéèênm])/g, 'O'],
    [/(?<=..)[dgpstx]+$/, ''],
    [/[ae][iî]/g, 'e'],
    [/(.)\1/g, '$1'],
    // A consonant before a silent e is heard, and stays.
    [/(?<=..)e$/, ''],
  ],
  it: [
    [/(?<![cg])h/g, ''],
    [/cie/g, 'ce'],
  ],
};

/** Where an accent marks no other sound, or only the stress. */
const PLAIN_VOWELS = ['es', 'fr', 'it'];

function soundOfWord(word: string, language: string): string {
  if (language === 'en') return SOUNDS_LIKE.get(word) ?? word;
  const sound = (RULES[language] ?? []).reduce((rest, rule) => rest.replace(...rule), word);
  return PLAIN_VOWELS.includes(language) ? withoutAccents(sound) : sound;
}

/** Equal for "sea" and "see", or "la mer" and "la mère". In other languages only the same letters are. */
export const soundOf = (text: string, language: string | null): string =>
  (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [text]
  )
    .map((word) => soundOfWord(word, language ?? ''))
    .join('');
