export { Driver } from './driver';
export { Host } from './host';
