// Vite finds this file by itself, also for the pages that tests bundle.
import { fileURLToPath } from 'node:url';
import globalData from '@csstools/postcss-global-data';
import customMedia from 'postcss-custom-media';

const breakpoints = fileURLToPath(new URL('src/ui/styles/breakpoints.css', import.meta.url));

export default { plugins: [globalData({ files: [breakpoints] }), customMedia()] };
