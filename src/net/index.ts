export { loadConfig, withoutServers, type Config } from './config';
export { withHeadStart } from './head-start';
export { createNetwork } from './network';
export { createPublicNetwork } from './public';
