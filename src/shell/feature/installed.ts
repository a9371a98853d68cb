import { computed } from '@preact/signals';
import { route } from '../address/route';
import type { Feature, FeaturePage, InRoom, PublicRoom } from './feature';

export let features: Feature[] = [];
/** Empty until `loadInRoom` has resolved, which is before any visit begins. */
export let inRoomParts: InRoom[] = [];

/** Call once, before anything is drawn. */
export function installFeatures(listed: Feature[]): void {
  features = [...listed].sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

export async function loadInRoom(): Promise<void> {
  const modules = await Promise.all(features.flatMap((feature) => feature.inRoom?.() ?? []));
  inRoomParts = modules.map(({ inRoom }) => inRoom);
}

/** The first answer that a feature's part in the room has to this question. */
export const askFeatures = <Answer>(
  question: (part: InRoom) => Answer | false | undefined,
): Answer | undefined => inRoomParts.map(question).find(Boolean) || undefined;

export const publicRoomAt = (code: string): PublicRoom | undefined =>
  features.flatMap((feature) => feature.publicRoomAt?.(code) ?? [])[0];

/** The feature's page at the present address, if one has it. */
export const featurePage = computed((): FeaturePage | undefined => {
  const { page, id } = route.value;
  return features
    .flatMap(({ pages = [] }) => pages)
    .find(({ name, when }) => name === page && (when?.(id) ?? true));
});

/** The page is a game, or the way into one. */
export const onPlayPage = computed(() => {
  const { page, id } = route.value;
  return featurePage.value?.isGame?.(id) ?? (id !== '' && (page === 'new' || page === 'join'));
});
