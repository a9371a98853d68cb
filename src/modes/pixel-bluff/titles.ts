// The choices under a picture: what people wrote, the truth, and false titles from the truth's stock.
import type { Phrase, SeatId } from '../../engine';
import { wordingIn } from '../../pixels/phrasebook';
import { likeliest, lookAt } from '../../kit/bots/looking';
import { idsOf, sceneWithId, type ScenePrompt } from '../../kit/prompts/built-in';
import { onShow, taskOf, type Content, type Ctx, type State, type Title } from './state';
import { areTwins, meaningOf } from './twins';
import { keyOf, levelled } from './wording';

export const FEWEST_TITLES = 4;

/** The scenes that read like none of these titles. */
export function scenesBesides(titles: Phrase[], language: string, content: Content): ScenePrompt[] {
  const book = content.phrasebook;
  const key = (title: Phrase): string => keyOf(wordingIn(book, title, language), book, language);
  const taken = new Set(titles.map(key));
  return content.scenes.filter(({ text }) => taken.size === 0 || !taken.has(key(text)));
}

/** Scenes that the picture could show. They go by its cells, so they say nothing more about the truth. */
function scenesFor(state: State, count: number, beside: Phrase[], ctx: Ctx): Phrase[] {
  if (count === 0) return [];
  const language = state.settings.writingLanguage;
  const meaning = (title: Phrase) => meaningOf(title, ctx.content.phrasebook, language);
  const dealt = state.prompts.flat().flatMap(({ text, spares }) => [text, ...spares]);
  const impression = lookAt(onShow(state).picture);
  let stock = scenesBesides([...dealt, ...beside], language, ctx.content);
  let newest = beside.map(meaning);
  return Array.from({ length: count }, () => {
    stock = stock.filter(({ text }) => {
      const own = meaning(text);
      return !newest.some((other) => areTwins(own, other));
    });
    const due = ctx.due(idsOf(stock), 1).map(sceneWithId);
    const { text } = likeliest(due, impression, 'normal', ctx.random);
    newest = [meaning(text)];
    return text;
  });
}

export function titlesFor(state: State, ctx: Ctx): Title[] {
  const { prompt } = onShow(state);
  const language = state.settings.writingLanguage;
  const book = ctx.content.phrasebook;
  const words = (title: Phrase): string => wordingIn(book, title, language);
  const key = (title: Phrase): string => keyOf(words(title), book, language);
  const titleOf = (title: Phrase, liars: SeatId[], kind?: 'true' | 'written'): Title => {
    const text = { text: levelled(words(title), book, language) };
    const [isTrue, isWritten] = [kind === 'true', kind === 'written'];
    return { text, isTrue, isWritten, liars, pickers: [], likes: [], hidden: false };
  };

  const written = new Map<string, Title>();
  const borrowers: SeatId[] = [];
  for (const { seat, text } of state.lies) {
    if (taskOf(state, seat)?.exhibit !== state.current) continue;
    if (text === null) borrowers.push(seat);
    else
      written.set(
        key(text),
        titleOf(text, [...(written.get(key(text))?.liars ?? []), seat], 'written'),
      );
  }

  const count = Math.max(borrowers.length + 1, FEWEST_TITLES - 1 - written.size);
  // A scene's spares share its subject. Among many titles by people, a few such would stand out.
  const isOutnumbered = 'id' in prompt.text && written.size > count;
  const spares = isOutnumbered
    ? []
    : prompt.spares.filter((spare) => !written.has(key(spare))).slice(0, count);
  const beside = [prompt.text, ...spares, ...[...written.values()].map(({ text }) => text)];
  const ours = [...spares, ...scenesFor(state, count - spares.length, beside, ctx)];
  for (const title of ours) if ('id' in title) ctx.deal([title.id], 1);
  return ctx.random.shuffled([
    titleOf(prompt.text, [], 'true'),
    ...written.values(),
    ...ours.map((title, at) => titleOf(title, borrowers.slice(at, at + 1))),
  ]);
}
