const TERMS_NAMED = 5;

export const firstOf = (terms: string[]): string =>
  terms.slice(0, TERMS_NAMED).join(', ') + (terms.length > TERMS_NAMED ? ', …' : '');
