import { build } from './build.js';
import { installPackages } from './install.js';

installPackages();
build();
await import('../dist-server/main.js');
