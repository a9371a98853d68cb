// V8 drops unused bytecode and gathers optimiser data when it likes. Either moves the heap by
// several times a benchmark's limit, and could hide a leak as easily as feign one.
export const STEADY_HEAP = '--no-flush-bytecode';
const ENGINE_TYPES = ['code', 'hidden'];

/** What a heap snapshot holds. Taking one collects garbage first. */
export function liveKbIn({ snapshot, nodes }, ...alsoLeftOut: string[]) {
  const { node_fields: fields, node_types: values } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const leftOut = [...ENGINE_TYPES, ...alsoLeftOut];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!leftOut.includes(values[type][nodes[at + type]])) bytes += nodes[at + size];
  }
  return bytes / 1000;
}
