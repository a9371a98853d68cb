// The words of each theme, from easy to hard to draw. Their names are in `phrases/`, under these keys.
export const PACKS = {
  animals: [
    `cat dog fish pig frog rabbit bear panda mouse duck chicken penguin owl bird snake turtle snail
     crab octopus whale shark bee butterfly ladybug spider`,
    `fox cow sheep elephant giraffe lion horse bat dinosaur flamingo`,
    ``,
  ],
  food: [
    `apple banana cherry strawberry watermelon pear grape pineapple lemon carrot pumpkin pizza burger
     ice-cream cake donut cookie cheese fried-egg lollipop`,
    ``,
    ``,
  ],
  nature: [`mushroom fire drop tree palm-tree cactus flower tulip leaf mountain volcano`, ``, ``],
  sky: [`sun moon star cloud rainbow lightning snowflake earth planet rocket ufo alien`, ``, ``],
  home: [`cup bottle key padlock candle light-bulb clock chair bed door`, `hourglass`, ``],
  clothes: [`t-shirt boot top-hat glasses ring umbrella`, ``, ``],
  body: [`eye tooth bone skull`, ``, ``],
  travel: [`car bus train sailboat plane traffic-light anchor`, `helicopter`, ``],
  places: [`house castle tent lighthouse`, ``, ``],
  fantasy: [`ghost crown sword shield bomb diamond`, `unicorn wizard treasure-chest`, ``],
  sport: [`football trophy`, ``, ``],
  toys: [`dice snowman`, ``, ``],
  music: [`music-note guitar bell headphones`, ``, ``],
  tools: [`hammer axe ladder magnet`, ``, ``],
  school: [`book pencil letter scissors`, ``, ``],
  machines: [`robot television camera battery`, ``, ``],
  celebrations: [`balloon gift christmas-tree`, ``, ``],
  signs: [`heart smiley flag`, ``, ``],
} satisfies Record<string, [easy: string, medium: string, hard: string]>;
