export { ProgressDialog } from './ProgressDialog';
export { ShareDialog } from './ShareDialog';
