import type { SchoolClass } from '../shelves/classes';

type Change = Partial<SchoolClass>;

export interface ClassProps {
  of: SchoolClass;
  /** Stores a change, which may depend on what is stored by then. Without one, the class is only read again. */
  save(change?: Change | ((old: SchoolClass) => Change)): Promise<void>;
}
