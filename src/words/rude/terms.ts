/**
 * What the filter adds to and takes from the English data set of `obscenity`, in its pattern
 * syntax: `|` is the edge of a word and `[x]` an optional letter. Umlauts are spelled ae, oe and
 * ue, and `_` stands for a space.
 */
export const terms = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map((term) => term.replaceAll('_', ' '));

/** Entries of the data set that are, or hide in, too many ordinary words and names. */
export const TOO_BROAD = new Set(
  terms(`
    abo abeed anal anus arse ass bestiality boob chink cock cuck cum dick dyke fag felch fisting
    fuck hooker negro orgy prick rape retard scat semen sex shit spastic tit turd wank`),
);

/** Narrower forms of those, and what the data set lacks. */
export const ENGLISH = terms(`
  |anal| analsex |anus| |arse[s]| arsehole |ass| |asses| asshole |asshat |asswipe |asslick |assface
  dumbass |fatass |smartass |jackass |boob[s]| |boobies |chink[s]| |cock[s]| cocksuck |cockhead
  |bigcock |cuck[s]| |cum| cumshot bestiality |fisting dickhead dickface dickpic dickwad dicksuck |bigdick
  |my_dick| |your_dick| |his_dick| |big_dick| |a_dick| |you_dick| |dyke| |fag[s]|
  |fagg[o]t |you_fagot fuck fueck fck fvck phuck |fuk| |fuk[k]in |fuk[k]er |fuq| |fack| |stfu| |orgy|
  |orgies| |prick[s]| |rape[d]| |rapes| |raping| |rapist |retarded| |you_retards| |a_retard|
  |you_retard| |semen| |sex| |sexy| |shit |shits| holyshit dipshit horseshit batshit shithead shithole bullshit |tit[s]| |titty
  |titties |turd[s]| |wanker[s]| |wanking| tranny trannies |kys| |kill_yourself|
  |jerk_off| |blow_job |milf[s]| |paki[s]| |wetback |wank| |tosser[s]| apeshit butthole
  |clit[s]| masturbat cunnilingus bukkake rimjob circlejerk |hand_job |gang_bang| |shemale daterape
  camwhore bulldyke pedophile paedophile |beaner[s]| |spic[s]| |darkie[s]| jig[g]aboo raghead
  towelhead slanteye
  shitass porno pornpic pornsite porntube pornanal pornadict youporn megaporn kidiporn
  cumporn |you_bich| |a_bich| biatch porning |white_power| 🖕`);

/** A term without edges is found inside compounds. */
export const GERMAN = terms(`
  |arsch |aersche arschloch arschloech arschgesicht arschkriech arschgeige arschleck verarsch
  fettarsch drecksarsch riesenarsch affenarsch vollarsch |fick ficker ficken fickt gefick verfick
  arschfick fotze |votze |hure[n]| hurensohn hurensoehn hurentochter hurenkind hurenbock
  dreckshure |du_huso| nutte| nutten schlampe| schlampen| wichser wixer wixxer |wichse[n]| |wixe[n]| |wichst|
  abwichs scheiss scheisz |beschissen |kack kacke| kacker| verkack bepiss verpiss angepiss pimmel
  |moese[n]| muschi titten |titte| schwanzlutsch |lutsch_mein schwuchtel kampflesbe |neger
  |kanake |kanacke |spast[i]| |spasten| |spastis| |spacko[s]| |mongo[s]| missgeburt drecksau
  drecksack dreckschwein drecksschwein mistkerl miststueck flittchen hackfresse |halt_die_fresse|
  |bumsen| |gebumst| |onanier masturbier |orgasmus |sperma| |hitler| heilhitler siegheil
  |sieg_heil| judensau saujude |nazi[s]| |bring_dich_um| neonazi tittchen
  morgenlatte |pimpern|`);

/** Ordinary words and names, or parts of them, that hold a rude term. */
export const HARMLESS = terms(`
  shiit shitake muschio pissar pissoir fickle trafficker niggard pussycat pussyfoot pussywillow
  pussy_cat pussy_willow sporn tischlampe tischlampen verschlampen fckw inggerecht cum_laude van_dyke penistone
  kikel kiker slutsk fickert fickett penisol penisla peniscola pissenlit pissaladi bastardill cuntac
  cuntal avagina uvagina evagina invagina kackin`);

/**
 * How given names and surnames go on from a rude term, or lead up to one. Each lets through a whole
 * family of names. A rude word that reaches beyond one of these, such as "shitass", is still caught.
 */
export const NAME_PARTS = terms(`
  aporn iporn uporn mporn kporn ngporn porna pornin pornch pornk pornn pornp pornr pornsa
  pornsi pornsu pornt pornw pornon
  shita shiti shito shitu shitta shittu shitesh shitr shithil shitterton
  angga engga ingga ungga bich babitch bitchiko
  fickel fickens fickinger kackert muschik muschin arschak arschav arschad
  slutej slutz sluter pissay pissis twatik twathe cuntz di_cunto penisi penisson dildor kikeh`);

/** Names that only their accents tell from a rude word. */
export const ACCENTED_NAMES = terms('Tít Anuş');

/** Words of our other languages that hold an English term, or read as one without their accents. */
export const FOREIGN_WORDS = terms('añal rapé râpe râpé râpes râpés arşe baştarda cunta cuntir');
