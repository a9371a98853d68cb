// The words of each theme, from easy to hard to draw. Their names are in `phrases/`, under these keys.
export const PACKS = {
  animals: [
    `cat dog fish pig frog rabbit bear panda mouse duck chicken penguin owl bird snake turtle
     snail crab octopus whale shark bee butterfly ladybug spider worm caterpillar jellyfish
     starfish zebra ant chick swan crocodile tiger hedgehog`,
    `fox cow sheep elephant giraffe lion horse bat dinosaur flamingo camel monkey dolphin parrot
     polar-bear deer squirrel fly dragonfly seahorse koala kangaroo rhino peacock scorpion stork
     toucan orca tadpole clownfish swordfish walrus seal mole crow seagull dalmatian dachshund
     lizard`,
    `wolf goat donkey hippo gorilla eagle ostrich llama raccoon skunk beaver sloth chameleon
     lobster mosquito grasshopper woodpecker pelican pufferfish stingray mammoth moose leopard
     firefly centipede hamster`,
  ],
  food: [
    `apple banana cherry strawberry watermelon pear grape pineapple lemon carrot pumpkin pizza
     burger ice-cream cake donut cookie cheese fried-egg lollipop orange tomato french-fries
     hot-dog sausage bread chocolate sweet cupcake broccoli corn ice-lolly cucumber milk`,
    `pretzel avocado aubergine chilli kiwi coconut potato onion peas sandwich toast spaghetti
     sushi popcorn croissant waffle pancakes soup bacon honey ketchup wine beer cocktail cola
     candyfloss tea-bag raspberry radish baguette chicken-leg`,
    `taco kebab steak salad jam peanut garlic olive peach blueberry milkshake gummy-bear
     chewing-gum butter rice fish-fingers ice-cube leek asparagus`,
  ],
  nature: [
    `mushroom fire drop tree palm-tree cactus flower tulip leaf mountain volcano sunflower rose
     grass wave river forest clover acorn spider-web beach lake apple-tree sea`,
    `waterfall desert cave iceberg nest feather shell dandelion bamboo branch tree-stump bush
     hill beehive icicle birch wheat paw-print log poppy seedling`,
    `oasis jungle cliff canyon geyser coral seaweed water-lily pine-cone root honeycomb anthill
     avalanche reed weeping-willow venus-flytrap cherry-blossom forest-fire chestnut lavender`,
  ],
  sky: [
    `sun moon star cloud rainbow lightning snowflake earth planet rocket ufo alien sunset night
     shooting-star tornado snow puddle full-moon sky`,
    `thunderstorm wind telescope satellite mars meteor black-hole eclipse space-shuttle spacesuit
     windsock fog solar-system`,
    `galaxy northern-lights constellation space-station moon-landing mars-rover hail flood
     weathervane crater jupiter orbit observatory sandstorm`,
  ],
  home: [
    `cup bottle key padlock candle light-bulb clock chair bed door table window sofa fork spoon
     knife stairs broom bathtub toilet frying-pan pot bucket vase bowl comb match glass`,
    `hourglass shower mirror teapot plate pillow carpet curtain wardrobe bookshelf bin tap
     toilet-paper fireplace coat-hanger basket armchair stool bunk-bed aquarium painting
     washing-line piggy-bank sponge straw baby-bottle chest-of-drawers birdcage`,
    `chandelier radiator rocking-chair ironing-board rolling-pin whisk grater corkscrew plunger
     mousetrap clothes-peg salt-shaker fly-swatter ladle pacifier keyhole mop egg-cup chopsticks`,
  ],
  clothes: [
    `t-shirt boot top-hat glasses ring umbrella trousers dress sock skirt cap tie scarf glove
     sunglasses shorts belt bobble-hat necklace handbag`,
    `jumper jacket bikini high-heels watch backpack cowboy-hat helmet underpants button
     flip-flops trainers wellies hoodie lipstick earring sombrero swimsuit eye-patch suit`,
    `dungarees apron pyjamas raincoat zip cape slippers earmuffs braces tutu kilt nappy wig
     monocle bracelet hi-vis-vest dressing-gown beret`,
  ],
  body: [
    `eye tooth bone skull hand foot nose mouth ear tongue moustache beard leg finger toothbrush
     pill hair`,
    `brain skeleton syringe plaster thermometer tear muscle wheelchair toothpaste soap
     first-aid-kit eyebrow blood footprint walking-stick ponytail fist baby`,
    `lungs knee elbow belly-button fingernail freckles x-ray stethoscope crutch virus dna
     black-eye sunburn bald-head nosebleed heartbeat eyelashes fingerprint`,
  ],
  travel: [
    `car bus train sailboat plane traffic-light anchor lorry bicycle taxi ambulance police-car
     fire-engine hot-air-balloon submarine suitcase road wheel tractor`,
    `helicopter motorbike scooter digger crane caravan racing-car airship canoe parachute
     cable-car zebra-crossing railway-track steering-wheel compass map lifebuoy traffic-cone pram
     shopping-trolley double-decker tank signpost parasol`,
    `tram cruise-ship raft unicycle limousine forklift monster-truck bin-lorry carriage
     traffic-jam roundabout passport container-ship steamroller tow-truck sleeping-bag deckchair`,
  ],
  places: [
    `house castle tent lighthouse church pyramid bridge igloo tower skyscraper hospital windmill
     brick-wall swimming-pool eiffel-tower tunnel`,
    `factory prison tree-house fountain well barn city garage kennel graveyard petrol-station
     maze temple mosque phone-box bus-stop chimney log-cabin cinema statue-of-liberty
     leaning-tower-of-pisa street-lamp lift`,
    `airport station harbour stadium library zoo greenhouse car-park balcony dam stonehenge
     big-ben brandenburg-gate colosseum sphinx oil-rig market hotel power-station pagoda sauna`,
  ],
  jobs: [
    `clown cook doctor police-officer firefighter astronaut cowboy painter`,
    `farmer teacher nurse builder diver fisherman singer soldier waiter baker gardener postman
     ballet-dancer lumberjack photographer juggler dj miner detective`,
    `dentist hairdresser pilot captain judge scientist beekeeper chimney-sweep shepherd lifeguard
     referee mechanic plumber vet butcher blacksmith conductor window-cleaner priest
     tightrope-walker bus-driver hunter`,
  ],
  fantasy: [
    `ghost crown sword shield bomb diamond king witch angel devil monster magic-wand
     bow-and-arrow potion coin ninja princess`,
    `unicorn wizard treasure-chest dragon pirate mermaid knight vampire zombie mummy fairy dwarf
     cannon treasure-map pirate-ship crystal-ball cauldron superhero trident coffin gravestone
     throne flaming-torch cyclops viking dynamite lightsaber spear barrel frog-prince`,
    `flying-carpet genie magic-lamp werewolf yeti phoenix centaur pegasus medusa rapunzel
     red-riding-hood pinocchio grim-reaper loch-ness-monster message-in-a-bottle catapult giant
     scroll pharaoh haunted-house burglar handcuffs`,
  ],
  sport: [
    `football trophy basketball medal goal tennis dumbbell skateboard target golf table-tennis
     bowling red-card football-pitch`,
    `skiing surfing swimming boxing ice-skate roller-skate baseball badminton volleyball rugby
     ice-hockey billiards podium whistle stopwatch chequered-flag olympic-rings goalkeeper
     snowboard diving-board punchbag`,
    `climbing fencing karate yoga handstand hurdles pole-vault ski-jump rowing snorkel flippers
     sumo tug-of-war treadmill bungee-jumping horse-riding push-up`,
  ],
  toys: [
    `dice snowman kite swing slide seesaw building-blocks chessboard domino playing-card
     noughts-and-crosses beach-ball sandcastle yo-yo puzzle-cube soap-bubbles`,
    `jigsaw doll spinning-top sledge water-pistol paper-plane paper-boat boomerang skipping-rope
     trampoline marbles slingshot controller joystick sandpit pinwheel crossword frisbee
     hula-hoop paddling-pool`,
    `rocking-horse jack-in-the-box puppet hopscotch house-of-cards dolls-house russian-doll
     table-football bouncy-castle snowball-fight rattle hangman stilts`,
  ],
  music: [
    `music-note guitar bell headphones piano drum microphone trumpet flute speaker record radio
     xylophone cd`,
    `violin harp saxophone cassette maracas drum-kit electric-guitar gong panpipes record-player
     sheet-music stage tuning-fork earbuds`,
    `accordion bagpipes trombone tuba banjo tambourine harmonica organ treble-clef gramophone
     metronome choir alphorn bongos jukebox`,
  ],
  tools: [
    `hammer axe ladder magnet saw spade rake nail screwdriver spanner pickaxe watering-can fence
     flowerpot paintbrush bench`,
    `screw wheelbarrow drill chain rope hook birdhouse paint-roller toolbox pitchfork scarecrow
     barbecue hammock fire-extinguisher needle brick letterbox funnel`,
    `chainsaw lawnmower pliers anvil scythe spirit-level tape-measure penknife sprinkler
     horseshoe spray-can crowbar safety-pin ball-of-wool`,
  ],
  school: [
    `book pencil letter scissors ruler blackboard magnifying-glass calculator eraser paper-clip
     parcel paper alphabet crayons`,
    `desk calendar newspaper briefcase drawing-pin palette test-tube notebook folder bar-chart
     pie-chart sticky-note stamp abacus set-square graduation-cap banknote school-bag highlighter
     clipboard`,
    `microscope pencil-sharpener glue sticky-tape pair-of-compasses easel office-chair
     pencil-case rubber-stamp ink certificate bookmark timetable credit-card`,
  ],
  machines: [
    `robot television camera battery mobile-phone computer laptop fridge washing-machine
     flashlight toaster remote-control plug wind-turbine`,
    `keyboard computer-mouse microwave oven hairdryer iron vacuum-cleaner fan kettle socket
     printer cog usb-stick binoculars scales safe floppy-disk megaphone lighter light-switch
     drone antenna walkie-talkie`,
    `sewing-machine blender coffee-machine typewriter satellite-dish solar-panel cash-machine
     vending-machine escalator security-camera microchip radar projector lava-lamp cuckoo-clock
     speedometer vr-headset`,
  ],
  celebrations: [
    `balloon gift christmas-tree fireworks father-christmas easter-egg party-hat candy-cane
     confetti bauble bouquet ribbon mask santa-hat`,
    `disco-ball reindeer gingerbread-man easter-bunny bride wedding-cake wreath lantern
     fairy-lights bunting champagne sparkler snow-globe ferris-wheel circus ticket love-letter
     toffee-apple`,
    `wedding roller-coaster carousel pinata advent-calendar gingerbread-house nutcracker picnic
     maypole menorah red-carpet cupid bumper-car streamer mistletoe`,
  ],
  signs: [
    `heart smiley flag arrow circle triangle square cross question-mark exclamation-mark tick
     spiral zigzag speech-bubble stop-sign hashtag broken-heart equals-sign stick-figure stripes`,
    `thumbs-up peace-sign yin-and-yang infinity wi-fi percent euro dollar barcode qr-code
     play-button cursor no-entry warning-sign hexagon thought-bubble loading-bar`,
    `at-sign recycling radioactive emergency-exit no-smoking atom pi crosshairs power-button
     map-pin`,
  ],
} satisfies Record<string, [easy: string, medium: string, hard: string]>;
