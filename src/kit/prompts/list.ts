/**
 * Model-written. A line holds the sprites that a bot draws, the English and the German.
 * `a+b` is a beside b, `a/b` is a on top of b, and `a^b` is a under b. Short and long ones are
 * mixed on purpose, so that no length is typical of a true title.
 */
export const SCENE_LIST = `
dog+cake | a dog afraid of its own birthday | ein Hund, der Angst vor seinem Geburtstag hat
dog+bone | a dog proposing to a bone | ein Hund macht einem Knochen einen Antrag
dog+book | the dog really did eat the homework | der Hund hat die Hausaufgaben wirklich gefressen
dog^top-hat | three dogs in one coat | drei Hunde in einem Mantel
dog+letter | a dog who works as a postman | ein Hund als Briefträger
dog/cloud | dog heaven | im Hundehimmel
cat+cup | a cat about to push the cup | gleich schubst die Katze die Tasse
cat/gift | a cat too big for its box | eine Katze, zu dick für ihren Karton
cat+mouse | cat and mouse on a first date | Katz und Maus beim ersten Date
cat^crown | the cat takes over the world | die Katze reißt die Weltherrschaft an sich
cat^drop | bath day | Badetag
cat/christmas-tree | the cat versus Christmas | Katze gegen Weihnachten
cat+fish | a cat disguised as a fish | eine Katze, als Fisch verkleidet
fish^umbrella | a fish afraid of getting wet | ein Fisch, der nicht nass werden will
fish/car | a goldfish taking its driving test | ein Goldfisch bei der Fahrprüfung
fish+boot | a fish buying shoes | ein Fisch beim Schuhkauf
fish+bottle | a thirsty fish | ein durstiger Fisch
fish+smiley | the fish catches the fisherman | der Fisch angelt den Angler
pig/cloud | a pig's first flying lesson | die erste Flugstunde eines Schweins
pig+hammer | a piggy bank on the run | ein Sparschwein auf der Flucht
pig+music-note | pig ballet | Schweineballett
pig+house | a pig selling straw houses | ein Schwein verkauft Strohhäuser
pig+diamond | a filthy rich pig | ein stinkreiches Schwein
frog^crown | a frog tired of being kissed | ein Frosch hat das Küssen satt
frog+ladder | a frog afraid of heights | ein Frosch mit Höhenangst
frog+bee | a frog who licked a bee | ein Frosch hat an einer Biene geleckt
frog+balloon | an overinflated frog | ein aufgeblasener Frosch
rabbit/top-hat | a rabbit stuck in the hat | das Kaninchen steckt im Zylinder fest
rabbit+wizard | the rabbit saws the magician in half | das Kaninchen zersägt den Zauberer
rabbit+snowman | a rabbit stealing a snowman's nose | ein Hase klaut dem Schneemann die Nase
rabbit+fried-egg | the Easter bunny's bad day | der Osterhase hat einen schlechten Tag
bear+clock | a bear woken in January | ein Bär wird im Januar geweckt
bear+bee | a bear apologising to the bees | ein Bär entschuldigt sich bei den Bienen
bear+tent | a bear goes camping | ein Bär beim Zelten
bear+sword | teddy's revenge | Teddys Rache
panda+rainbow | a panda discovers colour | ein Panda entdeckt die Farben
panda+cup | a panda who has not slept for a week | ein Panda nach einer Woche ohne Schlaf
panda+penguin | the black and white club | der Schwarz-Weiß-Verein
mouse/cheese | the first mouse on the moon | die erste Maus auf dem Mond
mouse^elephant | a mouse lifting an elephant | eine Maus stemmt einen Elefanten
mouse+cheese | the great cheese robbery | der große Käseraub
mouse+bat | a mouse sees a bat and thinks it is an angel | eine Maus hält die Fledermaus für einen Engel
duck+sword | a duck with a knife | eine Ente mit Messer
duck+sailboat | a giant rubber duck sinks a ship | eine riesige Badeente versenkt ein Schiff
duck+boot | a duck in high heels | eine Ente auf Stöckelschuhen
duck^glasses | an undercover duck | eine Ente ermittelt verdeckt
chicken+fried-egg | a hen sees what is for breakfast | ein Huhn sieht, was es zum Frühstück gibt
chicken+traffic-light | a chicken refusing to cross the road | ein Huhn weigert sich, über die Straße zu gehen
chicken+clock | the rooster overslept | der Hahn hat verschlafen
chicken/football | a hen hatching a football | ein Huhn brütet einen Fußball aus
chicken+dinosaur | a chicken visits its grandpa | ein Huhn besucht seinen Uropa
chicken/dice | square eggs | eckige Eier
penguin^sun | a sunburnt penguin | ein Pinguin mit Sonnenbrand
penguin/rocket | a penguin finally flies | endlich fliegt der Pinguin
penguin+cup | a penguin mistaken for the waiter | ein Pinguin wird für den Kellner gehalten
penguin+cactus | a penguin who got off at the wrong stop | ein Pinguin ist falsch ausgestiegen
owl+cup | an owl on the early shift | eine Eule in der Frühschicht
owl+candle | an owl afraid of the dark | eine Eule, die sich im Dunkeln fürchtet
owl+book | an owl failing its exam | eine Eule fällt durch die Prüfung
bird/car | a pigeon spots a clean car | eine Taube entdeckt ein frisch gewaschenes Auto
bird/plane | a lazy bird takes the plane | ein fauler Vogel nimmt das Flugzeug
bird+ice-cream | a seagull mugging | Möwenüberfall
bird+clock | the cuckoo is locked out | der Kuckuck hat sich ausgesperrt
snake+t-shirt | a snake trying on trousers | eine Schlange probiert Hosen an
snake+guitar | a snake that swallowed a guitar | eine Schlange hat eine Gitarre verschluckt
snake+heart | a snake in love with a garden hose | eine Schlange liebt einen Gartenschlauch
snake | a knotted snake | eine verknotete Schlange
turtle+camera | a turtle caught speeding | eine Schildkröte wird geblitzt
turtle+key | a turtle locked out of its shell | eine Schildkröte kommt nicht mehr in ihren Panzer
turtle+pizza | very slow pizza delivery | sehr langsamer Pizzadienst
snail/rocket | turbo snail | Turboschnecke
snail^castle | a snail with a mansion | eine Schnecke mit Villa
snail+turtle | a police chase between snails | eine Verfolgungsjagd unter Schnecken
snail+house | a slug looking for a flat | eine Nacktschnecke auf Wohnungssuche
crab+scissors | a crab hairdresser | eine Krabbe als Friseur
crab+balloon | a crab making balloon animals | eine Krabbe knotet Luftballontiere
crab+trophy | a crab loses at rock paper scissors again | die Krabbe verliert schon wieder bei Schnick, Schnack, Schnuck
octopus+boot | an octopus tying its shoes | ein Krake bindet sich die Schuhe
octopus+football | an octopus in goal | ein Krake im Tor
octopus+guitar | a one-octopus band | die Ein-Kraken-Band
octopus+t-shirt | an octopus folding laundry | ein Krake legt Wäsche zusammen
whale/cup | a whale in a teacup | ein Wal in der Teetasse
whale^balloon | a whale carried off by one balloon | ein Wal hängt an einem einzigen Luftballon
whale+tree | a whale playing hide and seek | ein Wal spielt Verstecken
whale^drop | whale hiccups | Wal mit Schluckauf
shark+tooth | a shark with braces | ein Hai mit Zahnspange
shark+carrot | a vegetarian shark | ein vegetarischer Hai
shark+donut | a shark in water wings | ein Hai mit Schwimmflügeln
shark+heart | a shark who only wants a hug | ein Hai will doch nur kuscheln
shark+flag | the lifeguard is a shark | der Bademeister ist ein Hai
bee+flower | a bee with hay fever | eine Biene mit Heuschnupfen
bee+balloon | a bee at a balloon party | eine Biene auf der Luftballonparty
bee^crown | the queen bee's day off | die Bienenkönigin hat frei
bee+cake | a wasp nobody invited | eine Wespe, die keiner eingeladen hat
butterfly+hammer | a bodybuilder butterfly | ein Schmetterling im Fitnessstudio
butterfly+light-bulb | a moth marries a lamp | eine Motte heiratet eine Lampe
butterfly+camera | a butterfly's embarrassing baby photos | peinliche Babyfotos eines Schmetterlings
ladybug+dice | a ladybird who lost its spots | ein Marienkäfer hat seine Punkte verloren
ladybug+strawberry | a ladybird flirting with a strawberry | ein Marienkäfer flirtet mit einer Erdbeere
spider+t-shirt | a spider knitting socks | eine Spinne strickt Socken
spider+smiley | a spider screaming at a human | eine Spinne kreischt beim Anblick eines Menschen
spider+elephant | a spider's biggest catch | der größte Fang einer Spinne
spider+boot | a spider on roller skates | eine Spinne auf Rollschuhen
fox+chicken | a fox babysitting chicks | ein Fuchs als Babysitter im Hühnerstall
fox+sheep | a very bad sheep costume | ein sehr schlechtes Schafkostüm
cow^ufo | a cow too heavy for the UFO | die Kuh ist zu schwer fürs Ufo
cow/moon | a cow stuck on the moon | eine Kuh sitzt auf dem Mond fest
cow+ice-cream | a frozen cow giving ice cream | eine tiefgekühlte Kuh gibt Eiscreme
cow+cup | a bull in a china shop, being careful | ein Stier schleicht durch den Porzellanladen
cow+music-note | cow karaoke | Kuh-Karaoke
sheep+bed | a sheep counting people | ein Schaf zählt Menschen
sheep+scissors | a sheep regrets its haircut | ein Schaf bereut den Friseurbesuch
sheep+cloud | a sheep thinks a cloud is its mother | ein Schaf hält eine Wolke für seine Mutter
sheep^lightning | an electric sheep | ein Schaf unter Strom
sheep+t-shirt | a sheep shrunk in the wash | ein Schaf ist beim Waschen eingelaufen
elephant+flower | an elephant hiding behind a flower | ein Elefant versteckt sich hinter einer Blume
elephant/chair | the chair's last moment | der letzte Augenblick eines Stuhls
elephant+drop | an elephant with a runny nose | ein Elefant mit Schnupfen
elephant/car | an elephant parking a tiny car | ein Elefant parkt einen Kleinwagen ein
giraffe/car | a giraffe meets a low bridge | eine Giraffe vor einer niedrigen Brücke
giraffe+camera | a giraffe's passport photo | das Passfoto einer Giraffe
giraffe+cup | a giraffe with a sore throat | eine Giraffe mit Halsweh
giraffe+television | sitting behind a giraffe at the cinema | im Kino hinter einer Giraffe
lion+scissors | a bald lion | ein Löwe mit Glatze
lion+cat | a lion bossed about by a kitten | ein Löwe kuscht vor einem Kätzchen
lion^rainbow | a lion with a perm | ein Löwe mit Dauerwelle
horse^ice-cream | a horse pretending to be a unicorn | ein Pferd gibt sich als Einhorn aus
horse/smiley | a horse riding a cowboy | ein Pferd reitet einen Cowboy
horse+pencil | a horse painting on zebra stripes | ein Pferd malt sich Zebrastreifen auf
unicorn+donut | a unicorn carrying doughnuts | ein Einhorn als Donuthalter
unicorn+door | a unicorn stuck in a door | ein Einhorn steckt in der Tür fest
unicorn+skull | a goth unicorn | ein Grufti-Einhorn
unicorn+rainbow | where rainbows really come from | wo Regenbögen wirklich herkommen
bat+cup | a bat trying to drink tea | eine Fledermaus versucht, Tee zu trinken
bat+umbrella | a bat in love with an umbrella | eine Fledermaus liebt einen Regenschirm
bat+tooth | a vampire at the dentist | ein Vampir beim Zahnarzt
bat^sun | a vampire's beach holiday | ein Vampir im Strandurlaub
dinosaur+bed | a T-rex making its bed | ein T-Rex bezieht sein Bett
dinosaur^star | a dinosaur wishing on a shooting star | ein Dino freut sich über eine Sternschnuppe
dinosaur+sailboat | the dinosaurs miss the ark | die Dinos verpassen die Arche
dinosaur+camera | a T-rex selfie | ein T-Rex-Selfie
dinosaur+bone | a dinosaur finds grandma in the museum | ein Dino findet Oma im Museum
flamingo+boot | a flamingo buying one shoe | ein Flamingo kauft einen einzelnen Schuh
flamingo+snowflake | a flamingo on ice | ein Flamingo auf Glatteis
flamingo | flamingo yoga | Flamingo-Yoga
ghost+t-shirt | a ghost washed with a red sock | ein Gespenst wurde mit einer roten Socke gewaschen
ghost+door | a polite ghost knocking first | ein höfliches Gespenst klopft erst an
ghost+ghost | a ghost scared of its reflection | ein Gespenst erschrickt vor seinem Spiegelbild
ghost+pizza | you can see what the ghost ate | man sieht, was das Gespenst gegessen hat
ghost+bed | a ghost on laundry day | ein Gespenst am Waschtag
robot+heart | a robot dating a toaster | ein Roboter datet einen Toaster
robot+battery | one percent battery | ein Prozent Akku
robot^cloud | a robot forgot its umbrella | ein Roboter hat den Schirm vergessen
robot+magnet | a robot stuck to the fridge | ein Roboter klebt am Kühlschrank
robot+traffic-light | a robot proving it is not a robot | ein Roboter beweist, dass er kein Roboter ist
robot+dog | walking the vacuum cleaner | Gassi mit dem Staubsauger
alien+camera | alien tourists | Aliens auf Pauschalreise
alien+cactus | an alien interviewing a cactus | ein Alien interviewt einen Kaktus
alien+bus | an alien waiting for the bus | ein Alien wartet auf den Bus
alien+banana | an alien phoning home on a banana | ein Alien telefoniert mit einer Banane
ufo+letter | a UFO gets a parking ticket | ein Ufo bekommt einen Strafzettel
ufo/pizza | pizza abduction | Pizza-Entführung
ufo+tree | a UFO stuck in a tree | ein Ufo hängt im Baum
skull+dog | a skeleton chased by dogs | ein Skelett flieht vor Hunden
skull+cup | a skeleton drinking juice | ein Skelett trinkt Saft
skull+clock | still on hold | immer noch in der Warteschleife
skull^flower | the grim reaper mowing the lawn | der Sensenmann mäht den Rasen
snowman+fire | a snowman in the sauna | ein Schneemann in der Sauna
snowman+carrot | a snowman choosing a new nose | ein Schneemann sucht sich eine neue Nase aus
snowman^sun | a snowman's last words | die letzten Worte eines Schneemanns
snowman+dog | yellow snow | gelber Schnee
snowman+ice-cream | a snowman horrified by ice cream | ein Schneemann steht entsetzt vor der Eisdiele
wizard+frog | the wrong spell | der falsche Zauberspruch
wizard+door | a wizard with his beard caught in the door | ein Zauberer klemmt mit dem Bart in der Tür
wizard/rocket | a witch on a vacuum cleaner | eine Hexe auf dem Staubsauger
wizard+fire | a wizard burning the toast | ein Zauberer lässt den Toast anbrennen
apple+snake | a worm with a penthouse | ein Wurm mit Dachterrasse
apple+sword | an apple fighting off a doctor | ein Apfel verjagt einen Arzt
apple+tooth | the apple bites back | der Apfel beißt zurück
banana | a naked banana | eine nackte Banane
banana+banana | a banana slipping on a person | eine Banane rutscht auf einem Menschen aus
banana+bottle | a banana robbing a bank | eine Banane überfällt eine Bank
banana/drop | a seasick banana | eine seekranke Banane
cherry+scissors | two cherries getting divorced | zwei Kirschen lassen sich scheiden
cherry/mountain | a cherry on top of Mount Everest | eine Kirsche auf dem Mount Everest
strawberry+scissors | a strawberry shaving | eine Erdbeere rasiert sich
strawberry+bottle | a strawberry finds out what jam is | eine Erdbeere erfährt, was Marmelade ist
watermelon+boot | football with a watermelon | Fußball mit einer Wassermelone
watermelon/drop | a melon on the diving board | eine Melone auf dem Sprungbrett
pear+light-bulb | a pear jealous of a light bulb | eine Birne ist neidisch auf die Glühbirne
pear+t-shirt | a pear in skinny jeans | eine Birne in engen Jeans
grape^sun | a grape sunbathed too long | eine Traube lag zu lange in der Sonne
grape+camera | a grape family photo | Familienfoto der Weintrauben
pineapple+pizza | a pineapple sneaking onto a pizza | eine Ananas schleicht sich auf die Pizza
pineapple+guitar | punk pineapple | Punk-Ananas
lemon+smiley | a baby's first lemon | ein Baby beißt in eine Zitrone
lemon+cup | a lemon selling lemonade | eine Zitrone verkauft Limonade
carrot+rabbit | a carrot hunting rabbits | eine Möhre auf Hasenjagd
carrot^glasses | a short-sighted carrot | eine kurzsichtige Möhre
mushroom^umbrella | a mushroom with an unnecessary umbrella | ein Pilz mit überflüssigem Regenschirm
mushroom+music-note | mushroom disco | Pilzdisco
pumpkin+tooth | a pumpkin with toothache | ein Kürbis mit Zahnweh
pumpkin+car | a carriage one minute after midnight | eine Kutsche, eine Minute nach Mitternacht
pizza+sword | a duel over the last slice | ein Duell ums letzte Pizzastück
pizza/bed | a pizza as a blanket | eine Pizza als Bettdecke
pizza+castle | the leaning tower of pizza | der schiefe Turm von Pizza
burger+ladder | a burger that needs a ladder | ein Burger, für den man eine Leiter braucht
burger+boot | fast food running away | Fast Food auf der Flucht
burger+carrot | a burger on a diet | ein Burger auf Diät
ice-cream+drop | a funeral for a dropped ice cream | Trauerfeier für eine Kugel Eis
ice-cream+t-shirt | an ice cream in a scarf | ein Eis mit Schal
ice-cream+volcano | a volcano with sprinkles | ein Vulkan mit Streuseln
cake^fire | too many candles | zu viele Kerzen
cake+smiley | grandma jumps out of the cake | Oma springt aus der Torte
cake+wizard | grandpa blows his teeth onto the cake | Opa pustet sein Gebiss auf die Torte
cake+dog | the wedding cake and the guilty dog | die Hochzeitstorte und der schuldbewusste Hund
donut+heart | a doughnut feeling empty inside | ein Donut fühlt sich innerlich leer
car/donut | a car with doughnut wheels | ein Auto mit Donuts als Rädern
cookie/cup | a biscuit drowning in tea | ein Keks ertrinkt im Tee
cookie+eye | the last biscuit | der letzte Keks
cookie+house | a gingerbread man eating his house | ein Lebkuchenmann isst sein Haus
cheese+bottle | a cheese wearing perfume | ein Käse benutzt Parfüm
cheese+boot | cheesy feet | Käsefüße
fried-egg^sun | a fried egg on a sun lounger | ein Spiegelei auf der Sonnenliege
fried-egg+chicken | the egg wins the race against the chicken | das Ei gewinnt das Wettrennen gegen die Henne
fried-egg^shield | an egg with a helmet | ein Ei mit Helm
lollipop+cat | a hairy lollipop | ein haariger Lutscher
lollipop+tooth | the tooth fairy's secret vice | das heimliche Laster der Zahnfee
cup+bed | a coffee that needs a coffee | ein Kaffee, der einen Kaffee braucht
cup^lightning | a storm in a teacup | ein Sturm im Wasserglas
cup+smiley | a tea bag in a hot tub | ein Teebeutel im Whirlpool
bottle+letter | junk mail in a bottle | Werbung per Flaschenpost
bottle+wizard | a genie too fat for the bottle | der Flaschengeist passt nicht mehr rein
bottle+burger | all the ketchup at once | der ganze Ketchup auf einmal
sun/bed | the sun calls in sick | die Sonne meldet sich krank
sun+ice-cream | the sun trying to eat ice cream | die Sonne versucht, ein Eis zu essen
sun+moon | the moon photobombs the sun | der Mond drängelt sich vor die Sonne
moon+tooth | someone bit the moon | jemand hat den Mond angebissen
moon+dog | the moon howls back | der Mond heult zurück
moon+flag | the moon with a splinter | der Mond hat einen Splitter
star+bed | a shooting star with a parachute | eine Sternschnuppe mit Fallschirm
star+t-shirt | a starfish doing jumping jacks | ein Seestern macht den Hampelmann
cloud+door | a cloud that needs the toilet | eine Wolke muss dringend mal
cloud/smiley | a pet rain cloud | eine Regenwolke als Haustier
cloud+mountain | a cloud snagged on a mountain | eine Wolke bleibt am Berg hängen
rainbow+skull | a grumpy rainbow | ein mies gelaunter Regenbogen
rainbow+boot | the disappointing end of the rainbow | das enttäuschende Ende des Regenbogens
lightning/smiley | struck by lightning twice | zweimal vom Blitz getroffen
lightning+battery | charging a phone in a thunderstorm | Handy laden im Gewitter
snowflake+snowflake | two snowflakes in the same dress | zwei Schneeflocken im gleichen Kleid
fire+cup | everything is fine | alles unter Kontrolle
dinosaur+fire | a dragon blowing out candles | ein Drache pustet Kerzen aus
fire+house | the fire station is on fire | bei der Feuerwehr brennt es
drop+cloud | a raindrop afraid to jump | ein Regentropfen traut sich nicht zu springen
tree+dog | a tree takes revenge on a dog | ein Baum rächt sich an einem Hund
tree+leaf | a tree going bald | ein Baum mit Haarausfall
tree+book | a tree reading its cousin | ein Baum liest seinen Cousin
christmas-tree^sun | a Christmas tree in July | ein Weihnachtsbaum im Juli
house^boot | Santa stuck in the chimney | der Weihnachtsmann steckt im Kamin fest
palm-tree+letter | a bill arrives on a desert island | eine Rechnung erreicht die einsame Insel
palm-tree+whale | the island is a whale | die Insel ist ein Wal
cactus+heart | free hugs from a cactus | ein Kaktus verschenkt Umarmungen
cactus+balloon | a cactus in love with a balloon | ein Kaktus liebt einen Luftballon
cactus/chair | a bad place to sit | ein schlechter Sitzplatz
cactus+scissors | a freshly shaved cactus | ein frisch rasierter Kaktus
flower+burger | a flesh-eating plant orders a salad | eine fleischfressende Pflanze bestellt Salat
flower+drop | a houseplant begging for water | eine Zimmerpflanze bettelt um Wasser
tulip+sword | a garden gnome uprising | der Aufstand der Gartenzwerge
leaf+tree | the last leaf holding on | das letzte Blatt klammert sich fest
mountain^top-hat | a mountain in a woolly hat | ein Berg mit Pudelmütze
mountain+boot | a yeti buying flip-flops | ein Yeti kauft Flipflops
volcano+drop | a volcano about to sneeze | ein Vulkan muss gleich niesen
volcano+burger | a barbecue on a volcano | Grillabend auf dem Vulkan
earth+cat | a cat pushing things off the flat Earth | eine Katze schubst Sachen von der Erdscheibe
earth+bed | the Earth feels dizzy | der Erde ist schwindelig
planet+ring | Saturn doing the hula hoop | Saturn beim Hula-Hoop
planet+cake | Pluto is not invited | Pluto ist nicht eingeladen
heart+hammer | repairing a heart with sticky tape | ein Herz wird mit Klebeband geflickt
heart+boot | Cupid misses | Amor schießt daneben
eye+glasses | a cyclops at the optician | ein Zyklop beim Optiker
eye+fish | a staring contest with a fish | Wettstarren mit einem Fisch
tooth+door | a tooth leaving home | ein Milchzahn zieht aus
tooth^glasses | a wisdom tooth giving a lecture | ein Weisheitszahn hält einen Vortrag
bone+letter | a mummy out of toilet paper | der Mumie geht das Klopapier aus
smiley+door | pushing a door that says pull | drücken, wo Ziehen steht
smiley+dice | stepping on a toy brick barefoot | barfuß auf einen Bauklotz treten
smiley^bird | a bird's nest in a hairdo | ein Vogelnest in der Frisur
smiley+scissors | a moustache running away | ein Schnurrbart haut ab
smiley+rocket | grandma on a rocket | Oma auf einer Rakete
smiley^cloud | a wig in the wind | ein Toupet im Wind
smiley^crown | the baby is the boss | das Baby ist der Chef
smiley+balloon | too much bubble gum | zu viel Kaugummi
house^balloon | a house running away from home | ein Haus reißt von zu Hause aus
house+ghost | a haunted doll's house | Spuk im Puppenhaus
castle+cactus | a hedgehog in a bouncy castle | ein Igel in der Hüpfburg
castle+drop | a sandcastle sees the wave | die Sandburg sieht die Welle kommen
castle+dinosaur | the princess rescues the dragon | die Prinzessin rettet den Drachen
tent^cloud | the worst camping trip | der schlimmste Campingurlaub
lighthouse+candle | a lighthouse during a power cut | ein Leuchtturm bei Stromausfall
lighthouse+music-note | a party in the lighthouse | Party im Leuchtturm
car/tree | badly parked | schlecht geparkt
bus+snail | a bus overtaken by a snail | ein Bus wird von einer Schnecke überholt
bus+fish | sardines on the way to work | Sardinen auf dem Weg zur Arbeit
train+clock | a train on time and everyone faints | der Zug ist pünktlich und alle fallen in Ohnmacht
train+ghost | a ghost afraid of the ghost train | ein Gespenst gruselt sich in der Geisterbahn
sailboat+bird | a parrot with a pirate on its shoulder | ein Papagei mit Pirat auf der Schulter
sailboat+cheese | a boat made of Swiss cheese | ein Boot aus Schweizer Käse
rocket+key | an astronaut left the keys inside | ein Astronaut hat den Schlüssel stecken lassen
rocket+bee | a wasp in the space helmet | eine Wespe im Raumanzug
plane+bird | a plane flapping its wings | ein Flugzeug schlägt mit den Flügeln
helicopter/house | helicopter parents | Helikoptereltern
traffic-light+heart | a blushing traffic light | eine Ampel wird rot vor Scham
anchor^balloon | an anchor that cannot swim | ein Anker, der nicht schwimmen kann
umbrella^fish | it is raining fish | es regnet Fische
key+padlock | the key is locked in the safe | der Tresorschlüssel liegt im Tresor
crown/chair | a king on the toilet | ein König auf dem Klo
sword+cheese | the sword in the cheese | das Schwert im Käse
shield+magnet | a knight meets a magnet | ein Ritter gerät an einen Magneten
shield+snail | a knight with an itch | einen Ritter juckt es
hammer+bee | overreacting to a mosquito | mit dem Hammer auf Mückenjagd
axe+flower | a Viking picking flowers | ein Wikinger pflückt Blumen
bomb/cake | the wrong birthday candle | die falsche Geburtstagskerze
ring+fish | a fish swallows the wedding ring | ein Fisch verschluckt den Ehering
trophy/bed | world champion at napping | Weltmeister im Mittagsschlaf
gift+giraffe | a badly wrapped giraffe | eine schlecht verpackte Giraffe
gift+boot | socks again | schon wieder Socken
candle+heart | a sweating candle | eine schwitzende Kerze
light-bulb^light-bulb | a light bulb has an idea | einer Glühbirne geht ein Licht auf
clock+hammer | Monday morning | Montagmorgen
clock/bed | an alarm clock that overslept | ein Wecker hat verschlafen
hourglass+palm-tree | a beach holiday in an hourglass | Strandurlaub in der Sanduhr
book+snake | an overfed bookworm | ein vollgefressener Bücherwurm
pencil+heart | a pencil fleeing the sharpener | ein Bleistift flieht vor dem Anspitzer
television+smiley | the television watches you | der Fernseher guckt zurück
guitar+wizard | grandpa's heavy metal band | Opas Heavy-Metal-Band
headphones+snake | a fight with tangled headphones | Kampf mit dem Kabelsalat
football+house | goal, but it was the window | Tor, aber es war das Fenster
boot+heart | the lonely sock | die einsame Socke
bed^ghost | the monster under the bed is scared too | das Monster unterm Bett hat selber Angst
ladder+moon | changing the moon's light bulb | beim Mond die Glühbirne wechseln
treasure-chest+carrot | a treasure chest full of broccoli | eine Schatztruhe voller Brokkoli
`;

/** Endings that fit after the name of any sprite, from which bots make lines of their own. */
export const TWIST_LIST = `
on holiday | im Urlaub
in disguise | in Verkleidung
on the run | auf der Flucht
with hiccups | mit Schluckauf
on a diet | auf Diät
at the dentist | beim Zahnarzt
with stage fright | mit Lampenfieber
on a Monday | an einem Montag
gone wrong | auf Abwegen
caught red-handed | auf frischer Tat ertappt
with a broken heart | mit Liebeskummer
at a job interview | im Vorstellungsgespräch
after three coffees | nach drei Tassen Kaffee
on the first day of school | am ersten Schultag
waiting for the bus | wartet auf den Bus
learning to dance | lernt tanzen
faking a sick day | macht blau
planning a bank robbery | plant einen Bankraub
pretending to be asleep | stellt sich schlafend
at the wrong party | auf der falschen Party
forgot its lines | hat den Text vergessen
regrets everything | bereut alles
asking for a pay rise | will mehr Gehalt
ten years after retiring | zehn Jahre nach der Rente
one second before the disaster | eine Sekunde vor der Katastrophe
trying very hard not to sneeze | versucht verzweifelt, nicht zu niesen
posing for a passport photo | posiert für ein Passfoto
hiding from the neighbours | versteckt sich vor den Nachbarn
just found out the truth | hat gerade die Wahrheit erfahren
running for president | will Präsident werden
lost in a furniture shop | hat sich im Möbelhaus verlaufen
left the oven on | hat den Herd angelassen
`;

/** The same after two names. */
export const PAIR_TWIST_LIST = `
on a blind date | beim Blind Date
in couples therapy | in der Paartherapie
start a band | gründen eine Band
are not on speaking terms | reden nicht mehr miteinander
swap jobs | tauschen die Berufe
stuck in a lift | stecken im Aufzug fest
on their honeymoon | in den Flitterwochen
in the final | im Finale
argue about the bill | streiten um die Rechnung
share a secret | haben ein Geheimnis
`;
