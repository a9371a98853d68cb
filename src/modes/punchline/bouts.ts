// Who answers what, which answers meet, and what the votes are worth.
import { seatsOf, type Context, type Phrase, type SeatId } from '../../engine';
import type { Progress } from '../../kit/phases';
import { speakingMs } from '../../kit/speech';
import { lettersOf } from '../../text/fold';
import type { Content } from './content';
import { isLastRound, onStage } from './state';
import type { Bout, Entry, InPhase, Prompt, State, Task } from './state';

export type Ctx = Context<Content>;

/** As many of the longest lines as a small phone shows at once. */
const BALLOT = 6;
const MIC_DROP_BONUS = 0.25;

/** A ring of players, in which each shares a prompt with both neighbours. The last round has one for all. */
export function dealTasks(state: State, seats: SeatId[], ctx: Ctx): Task[] {
  const ring = ctx.random.shuffled(seats);
  const pairs = ring.map((seat, at) => [seat, ring[(at + 1) % ring.length]!]);
  const groups = isLastRound(state) ? [seats] : ctx.random.shuffled(pairs);
  const own = state.own.slice(0, groups.length).map((text) => ({ text }));
  const ids = ctx.deal(Object.keys(ctx.content.prompts), groups.length - own.length);
  const texts: Phrase[] = [...own, ...ids.map((id) => ({ id }))];
  // Names have an order of their own, which says nothing about who answers.
  const cast = ctx.random.shuffled(seats);
  return groups.map((group, at) => ({
    prompt: { text: texts[at]!, names: [cast[at]!, cast[(at + 1) % cast.length]!] },
    answers: group.map((seat) => ({ seat, line: null })),
  }));
}

export const tasksOf = ({ tasks }: InPhase<'writing'>, seat: SeatId | null): Task[] =>
  tasks.filter(({ answers }) => seatsOf(answers).some((one) => one === seat));

export const linesOf = (state: InPhase<'writing'>, seat: SeatId | null): Phrase[] =>
  state.tasks.flatMap(({ answers }) => answers.find((one) => one.seat === seat)?.line ?? []);

export function writers(state: InPhase<'writing'>): Progress {
  const asked = state.players.filter((seat) => tasksOf(state, seat).length > 0);
  const isDone = (seat: SeatId): boolean =>
    linesOf(state, seat).length === tasksOf(state, seat).length;
  return { asked, done: asked.filter(isDone) };
}

export const stockAnswer = (ctx: Ctx): Phrase => ({
  id: ctx.deal(Object.keys(ctx.content.answers), 1)[0]!,
});

/**
 * A line as every device gets it. An id, careful capitals or a full stop would mark a stock answer.
 * Screens show it in capitals, which a voice would spell out.
 */
export function worded(line: Phrase, { settings }: State, { answers }: Content): string {
  const text = 'id' in line ? (answers[line.id] ?? line.id) : line.text;
  return text
    .toLocaleLowerCase(settings.writingLanguage)
    .replace(/['‘`´]/g, '’')
    .replaceAll('…', '...')
    .replace(/(?<!\.)\.$/, '');
}

function entriesFor({ answers }: Task, state: State, ctx: Ctx): Entry[] {
  const given = answers.flatMap(({ seat, line }) => (line ? { line, authors: [seat] } : []));
  if (given.length === 1) given.push({ line: stockAnswer(ctx), authors: [] });
  const entries = new Map<string, Entry>();
  for (const { line, authors } of given) {
    const key = lettersOf(worded(line, state, ctx.content).replaceAll('ß', 'ss'));
    const twin = entries.get(key);
    entries.set(key, {
      // Whoever wrote it is not to lose half because the stock has it too.
      line: twin && 'text' in twin.line ? twin.line : line,
      authors: [...(twin?.authors ?? []), ...authors],
      voters: [],
      hidden: false,
    });
  }
  return ctx.random.shuffled([...entries.values()]);
}

/** A prompt that nobody answered has none. */
export function boutsFor(task: Task, state: State, ctx: Ctx): Bout[] {
  const all = entriesFor(task, state, ctx);
  const count = Math.ceil(all.length / BALLOT);
  const kind = !isLastRound(state) ? 'pair' : count > 1 ? 'heat' : 'final';
  return Array.from({ length: count }, (_, heat) => {
    const entries = all.filter((_, at) => at % count === heat);
    return { kind, round: state.round, prompt: task.prompt, hidden: false, entries };
  });
}

export const votesFor = ({ hidden, voters }: Entry): number => (hidden ? 0 : voters.length);

export function leadersOf({ entries }: Bout): Entry[] {
  const most = Math.max(...entries.map(votesFor));
  return entries.filter((entry) => !entry.hidden && votesFor(entry) === most);
}

const heatsOf = ({ bouts }: State): Bout[] => bouts.filter(({ kind }) => kind === 'heat');

/** Lines that tie all go through, as far as the final has room. Their order is by lot. */
export const throughFrom = (bout: Bout, state: State): Entry[] =>
  bout.kind === 'heat' ? leadersOf(bout).slice(0, Math.floor(BALLOT / heatsOf(state).length)) : [];

export function finalAfterHeats(state: State, { random }: Ctx): Bout[] {
  const through = heatsOf(state).flatMap((heat) => throughFrom(heat, state));
  const entries = random.shuffled(through).map((entry) => ({ ...entry, voters: [] }));
  return entries.length > 0 ? [{ ...onStage(state), kind: 'final', entries }] : [];
}

/** It takes a choice between two lines that are not one's own. */
export const hasChoice = ({ entries }: Bout, voter: SeatId | null): boolean =>
  entries.filter(({ authors }) => !authors.some((seat) => seat === voter)).length > 1;

export const voters = (state: State): Progress => ({
  asked: state.players.filter((seat) => hasChoice(onStage(state), seat)),
  done: onStage(state).entries.flatMap((entry) => entry.voters),
});

export const potOf = (round: number, isFinal: boolean): number =>
  1000 * (round + 1) * (isFinal ? 2 : 1);

export const isHalved = ({ line, authors }: Entry, { comedians }: State): boolean =>
  'id' in line && authors.some((seat) => !comedians.includes(seat));

/** Every vote, of at least two. */
export const isMicDrop = (entry: Entry, { entries }: Bout): boolean =>
  votesFor(entry) > 1 && entries.every((other) => other === entry || other.voters.length === 0);

/** What each of its authors gets: a share of the pot by votes, or an equal one if there are none. */
export function pointsFor(entry: Entry, bout: Bout, state: State): number {
  if (entry.hidden || entry.authors.length === 0) return 0;
  const votes = bout.entries.reduce((sum, one) => sum + votesFor(one), 0);
  const share = votes > 0 ? votesFor(entry) / votes : 1 / bout.entries.length;
  const bonus = isMicDrop(entry, bout) ? MIC_DROP_BONUS : 0;
  const points = potOf(bout.round, bout.kind === 'final') * (share + bonus);
  return Math.round(points / entry.authors.length / (isHalved(entry, state) ? 2 : 1));
}

const readingMs = (text: string): number => 600 + 35 * text.length;
/** A translation may be this much longer than the English. */
const TRANSLATED = 1.2;

/** When each line is told, and last when all have been, counted from the prompt's start. */
export function cuesOf(state: State, content: Content): number[] {
  const { kind, prompt, entries } = onStage(state);
  const timeFor = state.settings.readAloud ? speakingMs : readingMs;
  const promptMs = ({ text }: Prompt): number =>
    'id' in text ? timeFor(content.prompts[text.id] ?? '') * TRANSLATED : timeFor(text.text);
  const isRepeat = kind !== 'pair' && state.bouts[state.current - 1]?.kind === 'heat';
  const cues = [isRepeat ? 1000 : Math.round(promptMs(prompt))];
  for (const { line } of entries) cues.push(cues.at(-1)! + timeFor(worded(line, state, content)));
  return cues;
}

/** Scores follow from the bouts, so a line that is hidden late loses its points too. */
export const scoreIn = (bouts: Bout[], state: State, seat: SeatId): number =>
  bouts.reduce((sum, bout) => {
    const entry = bout.entries.find(({ authors }) => authors.includes(seat));
    return sum + (entry ? pointsFor(entry, bout, state) : 0);
  }, 0);
