// Runs a TypeScript entry in Node.
import { importBundled } from './bundle.js';

const [entry] = process.argv.splice(2, 1);
await importBundled(entry);
