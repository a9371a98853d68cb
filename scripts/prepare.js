// `npm run build`, which npm also runs before it packs this project or installs it from git.
import { existsSync } from 'node:fs';
import { build } from './build.js';
import { installPackages } from './install.js';
import { tool } from './shell.js';

if (!existsSync(tool('vite')[1])) installPackages();
await import('./messages.js');
build();
