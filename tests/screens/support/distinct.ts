// Which views are distinct: those that hold a fact which this viewer has not been shown in that phase.

/** Rounds, days and levels stay below this, and the clock does not. */
const HIGHEST_COUNTER = 40;

/** The strings that a schema lists, such as monsters and verdicts. Any other is somebody's text. */
function namesIn(schema, names = new Set(), visited = new Set()) {
  if (typeof schema !== 'object' || schema === null || visited.has(schema)) return names;
  visited.add(schema);
  if (schema.type === 'picklist') for (const name of schema.options) names.add(name);
  else if (schema.type === 'literal') names.add(schema.literal);
  else for (const part of Object.values(schema)) namesIn(part, names, visited);
  return names;
}

function amountOf(number) {
  if (number < 0) return 'negative';
  return number === 0 || number === 1 ? number : 'more';
}

/** Makes a fact of each value as it is. */
const exactly = (values) => Object.fromEntries(values.map((value) => [`is ${value}`, true]));

/** What the frame and the results add to a view. */
function circumstancesOf({ room, match, me }) {
  const { pause, isHeld, isRevealSkipped, attachedLabel, seated, members, settings } = room;
  if (!match) return { attachedLabel };
  return {
    pause,
    isHeld,
    isOwner: room.owner === me,
    isSeated: seated.includes(me),
    seats: exactly([seated.length]),
    settings: exactly(Object.entries(settings)),
    presences: exactly(members.map(({ presence }) => presence)),
    record: match.record,
    // Every match's last screen is drawn. The reveal hides it, so it comes again when that is skipped.
    ending: exactly(match.ending ? [`${match.id} ${isRevealSkipped}`] : []),
  };
}

/** The eight phases of a fight in Pixel Survivor share one screen, and its long log. */
const screenOf = (view) => (view.run?.scene.monster ? 'fight' : view.phase);

/** One viewer's facts. They form a tree like the view's, in which all items of a list share a branch. */
class Facts {
  values = new Set();
  highest = 0;
  branches = new Map();

  at(key) {
    return this.branches.get(key) ?? this.branches.set(key, new Facts()).get(key);
  }

  /** Whether any of its facts is new. While it `counts`, so is each number that is the highest yet. */
  learn(value, names, counts) {
    let isNew = false;
    let fact = value;
    if (typeof value === 'string' && !names.has(value)) fact = value && 'some text';
    else if (typeof value === 'number') {
      fact = amountOf(value);
      isNew = counts && Number.isInteger(value) && value > this.highest && value <= HIGHEST_COUNTER;
      if (isNew) this.highest = value;
    } else if (typeof value === 'object' && value !== null) {
      fact = Array.isArray(value) ? `list of ${amountOf(value.length)}` : 'object';
      for (const key in value) {
        const isItem = Number.isInteger(+key);
        isNew = this.at(isItem ? 'item' : key).learn(value[key], names, counts && !isItem) || isNew;
      }
    }
    if (this.values.has(fact)) return isNew;
    this.values.add(fact);
    return true;
  }
}

/** Tells, for each of one device's states in turn, whether it is distinct from all before it. */
export function distinctStates(mode) {
  const names = namesIn([mode.views, mode.states]);
  // A ticking game counts ticks and cells, which say nothing new.
  const counts = !mode.realTime;
  const facts = new Facts();
  return (state) => {
    const view = state.match?.view;
    return facts
      .at(view && screenOf(view))
      .learn({ view, ...circumstancesOf(state) }, names, counts);
  };
}
