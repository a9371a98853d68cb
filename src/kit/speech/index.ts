/** The time to leave for a slow voice, with a breath after the line. A digit takes as long as a word. */
export const speakingMs = (text: string): number => 900 + 70 * text.replace(/\d/g, 'digits').length;
