export { FamilyDialog } from './FamilyDialog';
export { HostDialog } from './HostDialog';
