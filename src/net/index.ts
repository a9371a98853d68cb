export { loadConfig, type Config } from './config';
export { createNetwork } from './network';
