// The modules of the app that the screens' tests replace or watch.
import { vi } from 'vitest';
import './browser';

vi.mock('../../../src/ui/base/areas', async (original) => {
  const { watchAreas } = await import('./messages');
  return watchAreas(await original());
});

vi.mock('../../../src/storage/database/records', async (original) => ({
  ...(await original()),
  ...(await import('./disk')).records,
}));

vi.mock('../../../src/shell/platform', async () => {
  const { machine } = await import('./browser');
  return { config: { value: null }, loadPlatform: async () => machine.platform };
});

vi.mock('../../../src/shell/session/begin-visit', async (original) => {
  const [module, { machine }] = await Promise.all([original(), import('./browser')]);
  return {
    ...module,
    beginVisit: (session, kind) => module.beginVisit(machine.follow(session), kind),
  };
});
