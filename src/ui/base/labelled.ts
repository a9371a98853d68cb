import { t } from '../messages';

/** "Edit: Animals", in the language's own order and punctuation. */
export const labelled = (label: string, value: string): string => t.labelled({ label, value });
