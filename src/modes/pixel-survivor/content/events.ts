import type { Localised } from '../../../engine';
import { tableOf, text, type CoreStat, type Outcome } from './types';

/** What a drawing is measured for. Each gives a bonus from 0 to 3. */
export type Quality =
  | 'span'
  | 'tall'
  | 'solid'
  | 'mirror'
  | 'wood'
  | 'flame'
  | 'metal'
  | 'hollow'
  | 'bright'
  | 'colourful';

/** A D20 check. Its bonus comes from a stat, or from the qualities of a drawing. */
export interface Approach {
  label: Localised;
  by: CoreStat | Quality[];
  difficulty: number;
  win: Outcome;
  lose: Outcome;
}

export interface RunEvent {
  name: Localised;
  story: Localised;
  won: Localised;
  lost: Localised;
  approaches: Approach[];
  /** There is no walking away from it. */
  forced?: true;
}

// prettier-ignore
export const EVENTS = tableOf<RunEvent>()({
  chasm: {
    name: text('The Chasm', 'Die Schlucht'), forced: true,
    story: text('The path ends in thin air, and something is howling behind you.', 'Der Weg endet im Nichts, und hinter dir heult etwas.'),
    won: text('You are across. Somebody left their pack here.', 'Du bist drüben. Jemand hat hier sein Bündel vergessen.'),
    lost: text('It is a long way down, and a longer way up.', 'Der Weg nach unten ist weit, der nach oben noch weiter.'),
    approaches: [
      { label: text('Draw a bridge', 'Zeichne eine Brücke'), by: ['span', 'wood', 'mirror'], difficulty: 13, win: { find: 'relic' }, lose: { hp: -14 } },
      { label: text('Jump', 'Springen'), by: 'speed', difficulty: 13, win: { gold: 25 }, lose: { hp: -14 } },
    ],
  },
  darkness: {
    name: text('Pitch Dark', 'Stockfinster'), forced: true,
    story: text('The light goes out. All around you, small eyes open.', 'Das Licht erlischt. Ringsum öffnen sich kleine Augen.'),
    won: text('The eyes scatter, and their hoard glitters.', 'Die Augen stieben davon, und ihr Hort glitzert.'),
    lost: text('The eyes have teeth.', 'Die Augen haben Zähne.'),
    approaches: [
      { label: text('Draw a torch', 'Zeichne eine Fackel'), by: ['tall', 'flame', 'wood'], difficulty: 13, win: { gold: 35, xp: 12 }, lose: { hp: -12 } },
      { label: text('Feel your way', 'Vorantasten'), by: 'luck', difficulty: 13, win: { gold: 25 }, lose: { hp: -12 } },
    ],
  },
  arrows: {
    name: text('Arrow Trap', 'Pfeilfalle'), forced: true,
    story: text('A stone sinks under your foot. The walls begin to click.', 'Ein Stein sinkt unter deinem Fuß. In den Wänden klickt es.'),
    won: text('The last arrow clatters to the floor. You feel tougher.', 'Der letzte Pfeil klappert zu Boden. Das härtet ab.'),
    lost: text('You leave looking like a hedgehog.', 'Danach siehst du aus wie ein Igel.'),
    approaches: [
      { label: text('Draw a shield', 'Zeichne einen Schild'), by: ['solid', 'metal', 'mirror'], difficulty: 13, win: { stats: { defence: 4 }, xp: 8 }, lose: { hp: -14 } },
      { label: text('Grit your teeth', 'Zähne zusammenbeißen'), by: 'defence', difficulty: 13, win: { xp: 12 }, lose: { hp: -14 } },
    ],
  },
  flood: {
    name: text('Flash Flood', 'Sturzflut'), forced: true,
    story: text('A rumble, a cold wind, and then a wall of water.', 'Ein Grollen, ein kalter Wind, dann eine Wand aus Wasser.'),
    won: text('You ride it out, and fish a bottle from the foam.', 'Du hältst dich oben und fischst eine Flasche aus der Gischt.'),
    lost: text('The river keeps some of your coins.', 'Der Fluss behält ein paar deiner Münzen.'),
    approaches: [
      { label: text('Draw a boat', 'Zeichne ein Boot'), by: ['span', 'hollow', 'wood'], difficulty: 13, win: { find: 'potion', xp: 16 }, lose: { hp: -8, gold: -15 } },
      { label: text('Swim', 'Schwimmen'), by: 'maxHp', difficulty: 13, win: { find: 'potion' }, lose: { hp: -8, gold: -15 } },
    ],
  },
  sprite: {
    name: text('A Sad Sprite', 'Ein trauriger Kobold'),
    story: text('Nothing has bloomed here for a hundred years, it sobs.', 'Seit hundert Jahren habe hier nichts geblüht, schluchzt er.'),
    won: text('It beams, and kisses you on the nose.', 'Er strahlt und küsst dich auf die Nase.'),
    lost: text('It wails until your head rings.', 'Er heult, bis dir der Kopf dröhnt.'),
    approaches: [
      { label: text('Draw a flower', 'Zeichne eine Blume'), by: ['colourful', 'bright', 'tall'], difficulty: 13, win: { stats: { luck: 12 }, hpPercent: 25 }, lose: { mana: -5 } },
      { label: text('Tell a joke', 'Einen Witz erzählen'), by: 'luck', difficulty: 12, win: { stats: { luck: 8 } }, lose: { mana: -5 } },
    ],
  },
  chest: {
    name: text('A Locked Chest', 'Eine Truhe'),
    story: text('Iron bands, a fat lock, and a faint smell of gunpowder.', 'Eisenbänder, ein dickes Schloss und ein Hauch von Schießpulver.'),
    won: text('The lid swings open.', 'Der Deckel schwingt auf.'),
    lost: text('So that is what the gunpowder was for.', 'Dafür war also das Schießpulver.'),
    approaches: [
      { label: text('Smash it', 'Aufbrechen'), by: 'attack', difficulty: 11, win: { gold: 35 }, lose: { hp: -8 } },
      { label: text('Pick the lock', 'Schloss knacken'), by: 'luck', difficulty: 15, win: { find: 'relic' }, lose: { hp: -10 } },
    ],
  },
  spring: {
    name: text('A Glowing Spring', 'Leuchtende Quelle'),
    story: text('The water hums. The frogs in it are unusually large.', 'Das Wasser summt. Die Frösche darin sind auffallend groß.'),
    won: text('Warmth spreads to the tips of your pixels.', 'Wärme strömt bis in deine äußersten Pixel.'),
    lost: text('You croak for an hour.', 'Du quakst eine Stunde lang.'),
    approaches: [
      { label: text('Take a sip', 'Nippen'), by: 'maxHp', difficulty: 8, win: { hpPercent: 30 }, lose: { mana: -4 } },
      { label: text('Dive in', 'Eintauchen'), by: 'defence', difficulty: 14, win: { stats: { maxHp: 12 } }, lose: { hp: -10 } },
    ],
  },
  troll: {
    name: text('A Bored Troll', 'Ein gelangweilter Troll'),
    story: text('He blocks the road and wants a contest. Any contest.', 'Er versperrt den Weg und will einen Wettkampf. Irgendeinen.'),
    won: text('He laughs, and shows you a trick or two.', 'Er lacht und zeigt dir ein paar Kniffe.'),
    lost: text('He pats your back. You land in a bush.', 'Er klopft dir auf den Rücken. Du landest im Gebüsch.'),
    approaches: [
      { label: text('Arm-wrestle', 'Armdrücken'), by: 'attack', difficulty: 13, win: { stats: { attack: 14 } }, lose: { hp: -9 } },
      { label: text('Race him', 'Wettrennen'), by: 'speed', difficulty: 12, win: { stats: { speed: 12 } }, lose: { hp: -9 } },
    ],
  },
  gambler: {
    name: text('The Cup Game', 'Das Hütchenspiel'),
    story: text('A fox in a waistcoat shuffles three cups. “Just one round?”', 'Ein Fuchs mit Weste schiebt drei Becher. „Nur eine Runde?“'),
    won: text('The fox pays up, through clenched teeth.', 'Der Fuchs zahlt zähneknirschend.'),
    lost: text('Empty. So is your pocket.', 'Leer. Deine Tasche auch.'),
    approaches: [
      { label: text('Watch his paws', 'Auf die Pfoten achten'), by: 'speed', difficulty: 11, win: { gold: 25 }, lose: { gold: -15 } },
      { label: text('Trust your luck', 'Aufs Glück setzen'), by: 'luck', difficulty: 15, win: { gold: 70 }, lose: { gold: -30 } },
    ],
  },
  blade: {
    name: text('Blade in the Stone', 'Klinge im Stein'),
    story: text('A sign says: “For the worthy. No refunds.”', 'Auf einem Schild steht: „Für Würdige. Kein Umtausch.“'),
    won: text('The stone gives way with a sigh.', 'Der Stein gibt seufzend nach.'),
    lost: text('Something cracks. It is not the stone.', 'Etwas knackt. Der Stein ist es nicht.'),
    approaches: [
      { label: text('Pull', 'Ziehen'), by: 'attack', difficulty: 16, win: { stats: { attack: 25 } }, lose: { hp: -12 } },
      { label: text('Prise out the jewel', 'Das Juwel lösen'), by: 'luck', difficulty: 10, win: { gold: 28 }, lose: { hp: -5 } },
    ],
  },
  hive: {
    name: text('Wild Honey', 'Wilder Honig'),
    story: text('Gold drips from a hive as big as a barrel.', 'Gold tropft aus einem Bienenstock, groß wie ein Fass.'),
    won: text('Sticky, but worth it.', 'Klebrig, aber es hat sich gelohnt.'),
    lost: text('Everybody was at home.', 'Es waren alle zu Hause.'),
    approaches: [
      { label: text('Grab and run', 'Zugreifen und rennen'), by: 'speed', difficulty: 10, win: { hpPercent: 30 }, lose: { hp: -6 } },
      { label: text('Take it all', 'Alles nehmen'), by: 'defence', difficulty: 14, win: { hpPercent: 35, find: 'potion' }, lose: { hp: -12 } },
    ],
  },
  library: {
    name: text('A Whispering Book', 'Ein flüsterndes Buch'),
    story: text('It lies open on a rock and turns its own pages.', 'Es liegt offen auf einem Fels und blättert sich selbst um.'),
    won: text('Suddenly it all makes sense.', 'Plötzlich ergibt alles Sinn.'),
    lost: text('The book reads you instead.', 'Stattdessen liest das Buch dich.'),
    approaches: [
      { label: text('Skim it', 'Überfliegen'), by: 'speed', difficulty: 11, win: { xp: 20 }, lose: { mana: -6 } },
      { label: text('Read it aloud', 'Laut vorlesen'), by: 'luck', difficulty: 13, win: { stats: { maxMana: 3 }, mana: 10, xp: 10 }, lose: { hp: -8 } },
    ],
  },
  pedlar: {
    name: text('An Overturned Cart', 'Ein umgekippter Karren'),
    story: text('Two boots stick out from under it, and ask politely for help.', 'Zwei Stiefel ragen darunter hervor und bitten höflich um Hilfe.'),
    won: text('The pedlar dusts herself off and insists on paying.', 'Die Händlerin klopft sich ab und besteht auf einem Lohn.'),
    lost: text('Now there are two of you under the cart.', 'Jetzt liegt ihr zu zweit unter dem Karren.'),
    approaches: [
      { label: text('Lift the cart', 'Den Karren heben'), by: 'maxHp', difficulty: 11, win: { find: 'potion', gold: 15 }, lose: { hp: -7 } },
      { label: text('Crawl under', 'Darunterkriechen'), by: 'defence', difficulty: 16, win: { find: 'relic' }, lose: { hp: -12 } },
    ],
  },
  giant: {
    name: text('A Sleeping Giant', 'Ein schlafender Riese'),
    story: text('Something shiny rises and falls on his belly.', 'Auf seinem Bauch hebt und senkt sich etwas Glänzendes.'),
    won: text('He snores on.', 'Er schnarcht weiter.'),
    lost: text('He swats at a fly. You are the fly.', 'Er schlägt nach einer Fliege. Die Fliege bist du.'),
    approaches: [
      { label: text('Climb up', 'Hinaufklettern'), by: 'speed', difficulty: 15, win: { find: 'relic' }, lose: { hp: -16 } },
      { label: text('Search his boots', 'Die Stiefel durchsuchen'), by: 'maxHp', difficulty: 10, win: { gold: 24 }, lose: { hp: -6 } },
    ],
  },
  shrine: {
    name: text('A Stone Guardian', 'Ein steinerner Wächter'),
    story: text('“One blow each,” grinds the statue. “Who begins?”', '„Jeder einen Schlag“, knirscht die Statue. „Wer beginnt?“'),
    won: text('The statue bows, and shares its strength.', 'Die Statue verneigt sich und teilt ihre Kraft.'),
    lost: text('Stone is harder than you.', 'Stein ist härter als du.'),
    approaches: [
      { label: text('Take the blow', 'Einstecken'), by: 'defence', difficulty: 13, win: { stats: { defence: 4, guard: 4 } }, lose: { hp: -11 } },
      { label: text('Strike first', 'Austeilen'), by: 'attack', difficulty: 14, win: { stats: { attack: 6, crit: 1 } }, lose: { hp: -8 } },
    ],
  },
  star: {
    name: text('A Fallen Star', 'Ein gefallener Stern'),
    story: text('It fizzes in its crater and wants to go home.', 'Er zischt in seinem Krater und will nach Hause.'),
    won: text('It twinkles its thanks.', 'Er funkelt zum Dank.'),
    lost: text('Stars are hot. You knew that.', 'Sterne sind heiß. Das wusstest du.'),
    approaches: [
      { label: text('Throw it back', 'Zurückwerfen'), by: 'attack', difficulty: 13, win: { stats: { luck: 10 }, xp: 12 }, lose: { hp: -8 } },
      { label: text('Make a wish', 'Etwas wünschen'), by: 'luck', difficulty: 14, win: { hpPercent: 60, mana: 10 }, lose: { hp: -5 } },
    ],
  },
  egg: {
    name: text('A Lonely Egg', 'Ein einsames Ei'),
    story: text('It is as tall as you are, and it is shivering.', 'Es ist so groß wie du, und es bibbert.'),
    won: text('Something enormous lands, looks, and nods.', 'Etwas Riesiges landet, schaut und nickt.'),
    lost: text('Something enormous lands, and misunderstands.', 'Etwas Riesiges landet und versteht alles falsch.'),
    approaches: [
      { label: text('Draw a nest', 'Zeichne ein Nest'), by: ['hollow', 'wood', 'mirror'], difficulty: 14, win: { stats: { speed: 14 }, xp: 10 }, lose: { hp: -12 } },
      { label: text('Sit on it', 'Selbst brüten'), by: 'maxHp', difficulty: 13, win: { stats: { maxHp: 8 } }, lose: { hp: -9 } },
    ],
  },
  rainbow: {
    name: text('Half a Rainbow', 'Ein halber Regenbogen'),
    story: text('It stops in mid-air. The pot of gold is on the other side.', 'Er endet mitten in der Luft. Der Goldtopf steht auf der anderen Seite.'),
    won: text('You slide down into the pot.', 'Du rutschst geradewegs in den Topf.'),
    lost: text('Light, it turns out, bears no weight.', 'Licht trägt nicht, wie sich zeigt.'),
    approaches: [
      { label: text('Draw a rainbow', 'Zeichne einen Regenbogen'), by: ['span', 'colourful', 'mirror'], difficulty: 15, win: { gold: 55 }, lose: { hp: -11 } },
      { label: text('Take a run-up', 'Anlauf nehmen'), by: 'speed', difficulty: 14, win: { gold: 40 }, lose: { hp: -11 } },
    ],
  },
  smith: {
    name: text('A Mole’s Smithy', 'Die Maulwurfschmiede'),
    story: text('“Hold this,” says the smith, who cannot see a thing.', '„Halt mal“, sagt der Schmied, der rein gar nichts sieht.'),
    won: text('Sparks fly. It is his best work yet.', 'Funken fliegen. Es ist sein Meisterstück.'),
    lost: text('That was your thumb.', 'Das war dein Daumen.'),
    approaches: [
      { label: text('Draw a sword', 'Zeichne ein Schwert'), by: ['tall', 'metal', 'mirror'], difficulty: 15, win: { stats: { attack: 16 } }, lose: { hp: -11 } },
      { label: text('Hold still', 'Stillhalten'), by: 'defence', difficulty: 12, win: { stats: { defence: 3 } }, lose: { hp: -9 } },
    ],
  },
  witch: {
    name: text('A Bubbling Cauldron', 'Ein brodelnder Kessel'),
    story: text('A note says: “Back in five minutes. Do not taste.”', 'Auf einem Zettel steht: „Bin gleich zurück. Nicht probieren.“'),
    won: text('You are gone before the broom lands.', 'Du bist weg, bevor der Besen landet.'),
    lost: text('The five minutes were up.', 'Sie war tatsächlich gleich zurück.'),
    approaches: [
      { label: text('Taste it', 'Probieren'), by: 'luck', difficulty: 13, win: { stats: { maxMana: 2, crit: 2 }, mana: 10 }, lose: { hp: -10, mana: -4 } },
      { label: text('Fill a bottle', 'Etwas abfüllen'), by: 'speed', difficulty: 9, win: { find: 'potion', xp: 6 }, lose: { hp: -7 } },
    ],
  },
});
export type EventId = keyof typeof EVENTS;
