import { requestPersistence } from '../../../storage';

/** Firefox asks the person, who may never answer. */
const PATIENCE_MS = 1500;

/** Whether the browser has promised not to clear our data. It asks nobody. */
export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}

/** Asks the browser not to clear our data. No answer counts as a no. */
export const askForPersistence = (): Promise<boolean> =>
  Promise.race([
    requestPersistence(),
    new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false)),
  ]);
