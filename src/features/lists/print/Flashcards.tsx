import type { VNode } from 'preact';
import { writtenIn } from '../../../ui/words/languages';
import { mediaOf, textOf, type Cell, type ListLanguages } from '../../../words/list';
import { sheetsOf, typeSizeFor } from './card-layout';
import type { Flashcard, PaperChoice } from './paper';
import { PaperPicture } from './PaperPicture';

/** Inside a card's margins, in mm, as `print.css` has it. */
const ROOM = { width: 80, height: 50, gap: 2 };
const SHORT_TEXT = 30;

function Face({
  cell,
  choices,
  lang,
}: {
  cell: Cell;
  choices: PaperChoice[];
  lang: string | null;
}): VNode {
  const text = textOf(cell);
  const lines = [text, ...choices.map((choice) => `${choice.label}) ${choice.text}`)];
  const share = !text && choices.length === 0 ? 1 : lines.join('').length < SHORT_TEXT ? 0.66 : 0.4;
  const picture = mediaOf(cell).picture ? share * (ROOM.height - ROOM.gap) : 0;
  const size = typeSizeFor(lines.filter(Boolean), ROOM.width, ROOM.height - ROOM.gap - picture);
  return (
    <div class="paper-card" style={{ '--picture': picture, '--type': size }}>
      <PaperPicture of={cell} />
      <div class="clear-type" data-has-choices={choices.length > 0} {...writtenIn(lang, text)}>
        {text && <p>{text}</p>}
        {choices.map((choice) => (
          <p>
            {choice.label}) <bdi>{choice.text}</bdi>
          </p>
        ))}
      </div>
    </div>
  );
}

/** A page of fronts, then the page of their backs. */
export const Flashcards = ({
  cards,
  languages,
}: {
  cards: Flashcard[];
  languages: ListLanguages;
}): VNode => (
  <>
    {sheetsOf(cards).map(({ isBack, places }) => (
      <div class="paper">
        <div class="paper-cards" data-back={isBack} translate={false}>
          {places.map((card) =>
            !card ? (
              <div />
            ) : isBack ? (
              <Face cell={card.back} choices={[]} lang={languages[1]} />
            ) : (
              <Face cell={card.front} choices={card.choices} lang={languages[0]} />
            ),
          )}
        </div>
      </div>
    ))}
  </>
);
