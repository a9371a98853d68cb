// Review asks each word that is due in the hardest way that it has been learned, without a clock.
import { OTHER_WAYS } from '../../../words/kind';
import { KNOWN } from '../../../words/strength';
import type { Ctx } from '../shared/model/content';
import { picksOnly } from '../shared/model/settings';
import type { Game } from '../shared/model/state';
import { enter, historyOf, PATIENCE_MS, setQuestion } from '../shared/steps/questions';

export function askInReview(run: Game, ctx: Ctx): void {
  const { content, random } = ctx;
  const entry = content.tools.nextWord(content, historyOf(run), random);
  const { learned, strength } = content.practice?.[content.askable.indexOf(entry)] ?? {};
  // An older card does not say how it was learned. Most that are known were typed.
  const wasTyped = learned?.typed ?? strength === KNOWN;
  setQuestion(run, entry.index, ctx, {
    typed: !picksOnly(run.settings) && (wasTyped || run.settings.answers === 'type'),
    ask: OTHER_WAYS.find((kind) => kind === learned?.kind) ?? 'written',
  });
  enter(run, 'question', PATIENCE_MS, ctx);
}
