export { ProgressDialog } from '../../classroom/homework/ProgressDialog';
export { ShareDialog } from './ShareDialog';
