import type { ComponentType } from 'preact';
import type { RoomFeature } from '../../room';

/** A page at `#/<name>` and `#/<name>/<id>`. */
export interface FeaturePage {
  name: string;
  /** Wrap it in `lazy`, or its code loads with the home screen. */
  Component: ComponentType;
  /** Takes only these ids, and leaves the others to the app's own page of that name. */
  when?(id: string): boolean;
}

/** All that a feature adds to the app. Its `index.ts` loads with the home screen, so keep that small. */
export interface Feature {
  pages?: FeaturePage[];
  /** Its pure part in the room: data, commands and policy. */
  room?(): Promise<{ feature: RoomFeature }>;
}

/** The features of this app. `app` fills it before anything is drawn. */
export const features: Feature[] = [];
