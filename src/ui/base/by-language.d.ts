/** The English file of a folder of data, and that of the language on the screen. See docs/translating.md. */
declare module '*+by-language' {
  export const t: Record<string, unknown>;
}
