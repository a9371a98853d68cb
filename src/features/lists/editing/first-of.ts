import { commaList } from '../../../ui';

const TERMS_NAMED = 5;

export const firstOf = (terms: string[]): string =>
  commaList(terms.length > TERMS_NAMED ? [...terms.slice(0, TERMS_NAMED), '…'] : terms);
