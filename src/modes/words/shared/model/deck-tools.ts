// What builds decks and questions, and judges answers. It loads with a match's content, and the
// rules reach it from there, since a lobby needs none of it.
export { listDeck, practiceDeck, vocabularyDeck } from '../../../../words/decks/deck';
export { askedAs, choiceText, cueOf } from '../../../../words/decks/kinds';
export {
  entryAsked,
  lookUp,
  nextWord,
  questionAbout,
  withoutTypedWords,
} from '../../../../words/decks/questions';
export {
  isOtherName,
  judgeTyped,
  needsArticle,
  specialLetters,
} from '../../../../words/decks/typing';
export { canAskIn, fairWords, versionOf } from '../../../../words/decks/versions';
export { loadWordings } from '../../../../words/decks/wordings';
export { choicesMeantBy, labelsOf } from '../../../../words/decks/kind-quiz';
