// Whom a device plays against when it is alone.
import * as v from 'valibot';
import { BOT_LEVELS, withDefaults, type BotLevel, type SettingValues } from '../../engine';
import { preference } from '../../ui';
import { isNewTo } from '../../shell/modes/HowTo';
import type { LoadedMode } from '../../shell/modes/modes';
import { settingsOnDevice } from '../../shell/modes/usual-settings';

/** Enough for a ranking to mean something. */
const USUAL_SEATS = 4;

const OpponentsSchema = v.object({ level: v.picklist(BOT_LEVELS), bots: v.number() });
export type Opponents = v.InferOutput<typeof OpponentsSchema>;

const chosen = preference<Record<string, Opponents>>('alone-opponents', {}, (value) =>
  v.is(v.record(v.string(), OpponentsSchema), value),
);

export function opponentsOf({ card }: LoadedMode): Opponents {
  const { min, max } = card.seats;
  const { level = 'easy', bots = card.alone?.bots ?? USUAL_SEATS - 1 } =
    chosen.value[card.id] ?? {};
  return { level, bots: Math.min(max - 1, Math.max(min - 1, bots)) };
}

export function chooseOpponents(mode: string, opponents: Opponents): void {
  chosen.value = { ...chosen.value, [mode]: opponents };
}

/** The bots and settings of the next match. */
export function lineUp(loaded: LoadedMode): { bots: BotLevel[]; settings: SettingValues } {
  const { card, mode } = loaded;
  const first = isNewTo(card.id) ? card.alone?.firstSettings : {};
  const settings = withDefaults(mode.settings, { ...settingsOnDevice(card.id), ...first });
  const { level, bots } = opponentsOf(loaded);
  const length = mode.seating?.fillTo
    ? Math.min(mode.seating.fillTo(settings), card.seats.max) - 1
    : bots;
  return { settings, bots: Array.from({ length }, () => level) };
}
