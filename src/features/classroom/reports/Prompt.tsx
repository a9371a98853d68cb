// A report's word, as it was asked.
import type { VNode } from 'preact';
import { CellPicture } from '../../../kit/media/ui';
import { Badge } from '../../../ui';
import { inLanguage } from '../../../ui/words/inLanguage';
import { kindsOf, type SheetWord } from '../../../words/reports/sheet';
import { t } from './messages';

/** Its picture and its whole text, and how it was asked where those do not show it. */
export function Prompt({ word }: { word: SheetWord }): VNode {
  const picture = word.promptMedia?.picture;
  const unseen = kindsOf(word).filter(
    (kind) => kind === 'listen' || kind === 'order' || (kind === 'picture' && word.prompt),
  );
  return (
    <span class="report-prompt">
      {picture && <CellPicture picture={picture} />}
      {word.prompt && inLanguage(word.from)(word.prompt)}
      {unseen.map((kind) => (
        <Badge key={kind}>{t.kinds[kind]}</Badge>
      ))}
    </span>
  );
}

export const PromptAndAnswer = ({ word }: { word: SheetWord }): VNode => (
  <>
    <Prompt word={word} /> – {inLanguage(word.to)(word.answer)}
  </>
);

/** As many letters as fit the head of a grid's column. */
const SHORT_PROMPT = 18;

/** Its column has a number, and the whole question stands under the grid. */
export const isNumbered = ({ prompt }: SheetWord): boolean =>
  prompt === '' || prompt.length > SHORT_PROMPT;

export function ColumnHead({ word, number }: { word: SheetWord; number: number }): VNode {
  const picture = word.promptMedia?.picture;
  const prompt = inLanguage(word.from)(word.prompt);
  return (
    <>
      {isNumbered(word) ? (
        <span class="report-number">
          {number} <span class="sr-only">{prompt}</span>
        </span>
      ) : (
        <span class="report-upright">{prompt}</span>
      )}
      {picture && <CellPicture picture={picture} />}
    </>
  );
}
