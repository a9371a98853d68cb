import { PbfReader } from 'pbf';

/** Every value that a message has for a field of text, bytes or messages. */
export const valuesOf = (message: Uint8Array, field: number): Uint8Array[] =>
  new PbfReader(message).readFields((tag, values, reader) => {
    if (tag === field) values.push(reader.readBytes());
  }, [] as Uint8Array[]);

export const stringOf = (message: Uint8Array, field: number): string =>
  new TextDecoder().decode(valuesOf(message, field)[0]);
