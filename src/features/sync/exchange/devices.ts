// The devices that this one has synced with. A backup leaves them out, since whoever has a secret
// can pass for this device.
import * as v from 'valibot';
import { defineShelfOnDevice } from '../../../storage/shelf/basic-shelf';

const DeviceSchema = v.object({
  id: v.string(),
  name: v.string(),
  secret: v.string(),
  /** The role that this device takes when the two meet. */
  role: v.picklist(['caller', 'callee']),
  withClasses: v.boolean(),
  /** Null until a sync with it has run to its end. */
  syncedAt: v.nullable(v.number()),
});
export type Device = v.InferOutput<typeof DeviceSchema>;

const KEY = 'own';

const shelf = defineShelfOnDevice({
  name: 'sync-devices',
  version: 1,
  schema: v.object({ id: v.string(), others: v.array(DeviceSchema) }),
});

export interface Devices {
  /** This device's id. If it has none yet, it takes `fresh`. */
  ownId(fresh: string): Promise<string>;
  remember(device: Device): Promise<boolean>;
  /** Does not bring back a device that was forgotten meanwhile. */
  change(id: string, change: Partial<Device>): Promise<boolean>;
}

const changeOthers = (change: (others: Device[]) => Device[]): Promise<boolean> =>
  shelf.update(KEY, (old) => old && { ...old, others: change(old.others) });

export const devices: Devices = {
  async ownId(fresh) {
    await shelf.update(KEY, (old) => (old ? undefined : { id: fresh, others: [] }));
    return (await shelf.value(KEY))?.id ?? fresh;
  },
  remember: (device) =>
    changeOthers((others) => [device, ...others.filter(({ id }) => id !== device.id)]),
  change: (id, change) =>
    changeOthers((others) => others.map((one) => (one.id === id ? { ...one, ...change } : one))),
};

export const loadDevices = async (): Promise<Device[]> => (await shelf.value(KEY))?.others ?? [];

export const forgetDevice = (id: string): Promise<boolean> =>
  changeOthers((others) => others.filter((one) => one.id !== id));
