// What builds decks and questions, and judges answers. It loads with a match's content, and the
// rules reach it from there, since a lobby needs none of it.
export { SPRITES } from '../../pixels/sprites';
export { listDeck, practiceDeck, vocabularyDeck } from '../../words/deck';
export { lookUp, nextQuestion, questionAbout, withoutTypedWords } from '../../words/questions';
export { judgeTyped, needsArticle, specialLetters } from '../../words/typing';
export { conceptById } from '../../words/vocabulary';
