import { computed, effect, signal, untracked } from '@preact/signals';
import { musicOn, muted } from '../base/preferences';
import { runningAudio, unlockAudio } from '../base/sound';
import { LOOPS, TIGHT_LOOPS, type LoopName } from './loops';
import { Mixer } from './mixer';
import { renderLoop, renderStinger } from './render';
import { barsIn, BEATS_PER_BAR, beatsIn, type Score } from './score';
import { STINGERS, type StingerName } from './stingers';

export type { LoopName, StingerName };

/** A loop takes up to 7 MB. This holds a game's two arrangements and the lobby's theme. */
const MOST_KEPT_LOOPS = 3;

const renderedLoops = new Map<Score, Promise<AudioBuffer>>();
const renderedStingers = new Map<Score, Promise<AudioBuffer>>();
/** Where each loop starts next, so that short rounds do not hear only its opening. */
const bookmarks = new Map<LoopName, number>();

let wanted: { name: LoopName; score: Score } | undefined;
/** The loop that the mixer plays, in either arrangement. */
let playing: LoopName | undefined;
let latestStinger: Score | undefined;
/** The mixer exists only while music can be heard. */
let mixer: Mixer | undefined;

function loopBuffer(score: Score): Promise<AudioBuffer> {
  const buffer = renderedLoops.get(score) ?? renderLoop(score);
  // A map keeps its order of insertion, so the first is the one that has been unused longest.
  renderedLoops.delete(score);
  renderedLoops.set(score, buffer);
  if (renderedLoops.size > MOST_KEPT_LOOPS) renderedLoops.delete([...renderedLoops.keys()][0]!);
  return buffer;
}

async function stingerBuffer(score: Score): Promise<AudioBuffer> {
  if (!renderedStingers.has(score)) renderedStingers.set(score, renderStinger(score));
  return renderedStingers.get(score)!;
}

/** If rendering fails, the game goes on without music, and the next request tries again. */
function giveUp(error: unknown): void {
  renderedLoops.clear();
  renderedStingers.clear();
  console.warn('The music could not be played.', error);
}

function stopLoop(): void {
  if (!mixer || !playing) return;
  const score = LOOPS[playing];
  const sectionBeats = barsIn(score.sections[0]!) * BEATS_PER_BAR;
  const nearestSection = Math.round(mixer.nextBeat().beat / sectionBeats);
  bookmarks.set(playing, (nearestSection * sectionBeats) % beatsIn(score));
  mixer.fadeOutLoop();
  playing = undefined;
}

async function playWantedLoop(): Promise<void> {
  if (playing !== wanted?.name) stopLoop();
  if (!mixer || !wanted) return;
  const { name, score } = wanted;
  const buffer = await loopBuffer(score);
  if (!mixer || wanted?.score !== score || mixer.score === score) return;
  if (playing) mixer.changeOver(score, buffer);
  else mixer.fadeInLoop(score, buffer, bookmarks.get(name) ?? 0);
  playing = name;
  // These have to come on cue, so they are made ahead.
  if (TIGHT_LOOPS[name]) await loopBuffer(TIGHT_LOOPS[name]);
  for (const stinger of Object.values(STINGERS)) await stingerBuffer(stinger);
}

const isHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));

const isAllowed = computed(() => musicOn.value && !muted.value && !isHidden.value);

effect(() => {
  if (isAllowed.value) untracked(unlockAudio);
});

effect(() => {
  if (!isAllowed.value || !runningAudio.value) return;
  const opened = (mixer = new Mixer(runningAudio.value));
  playWantedLoop().catch(giveUp);
  return () => {
    stopLoop();
    opened.close();
    mixer = undefined;
  };
});

/**
 * Fades to a loop, or with null to silence. It starts whenever music can be heard, and asking
 * again changes nothing. `isTight` gives a game's loop its arrangement for the last seconds.
 */
export function playLoop(name: LoopName | null, { isTight = false } = {}): void {
  const next = name ? { name, score: (isTight && TIGHT_LOOPS[name]) || LOOPS[name] } : undefined;
  if (next?.score === wanted?.score) return;
  wanted = next;
  playWantedLoop().catch(giveUp);
}

/** Plays over the ducked loop, and ends the stinger before it. Dropped if it cannot be heard now. */
export function playStinger(name: StingerName): void {
  const askedOf = mixer;
  if (!askedOf) return;
  const score = (latestStinger = STINGERS[name]);
  stingerBuffer(score)
    .then((buffer) => {
      if (mixer === askedOf && latestStinger === score) askedOf.playStinger(score, buffer);
    })
    .catch(giveUp);
}
