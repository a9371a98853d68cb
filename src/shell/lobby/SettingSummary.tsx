import type { VNode } from 'preact';
import { Icon, settingText, type SettingsFormProps } from '../../ui';
import type { LoadedMode } from '../modes/modes';
import { gameWith } from '../modes/variants';
import type { RoomProps } from '../visit/context';
import { ModeNotice, settingsInUse } from './GameSettings';

/** A mode lists first what its match is about, such as its languages. */
const LEADING_CHOICES = 3;
const MOST_SHOWN = 6;

/** What to know without opening the settings: the leading choices, and what is not as usual. */
export function SettingSummary({
  context,
  loaded,
}: RoomProps & { loaded: LoadedMode }): VNode | null {
  const { settings, attachedLabel, attachedKind } = context.room;
  if (!settings) return null;
  const { card, ui } = loaded;
  const labels: SettingsFormProps['labels'] = ui.settingLabels();
  const saidByName = Object.keys(gameWith(card, settings).settings ?? {});
  const inUse = Object.entries(
    settingsInUse(loaded, { settings, attachedLabel, attachedKind }, saidByName),
  ).filter(([key, { onlyWith }]) => key in settings && (!onlyWith || settings[onlyWith]));
  const leading = inUse.filter(([, { kind }]) => kind === 'choice').slice(0, LEADING_CHOICES);
  const changed = inUse.filter(([key, setting]) => settings[key] !== setting.default);
  const shown = [...new Set([...leading, ...changed])].slice(0, MOST_SHOWN);
  return (
    <>
      <ul class="setting-summary" hidden={shown.length === 0 && !attachedLabel}>
        {attachedLabel && ui.lobby?.Extras && (
          <li>
            <Icon name="book" /> <b>{attachedLabel}</b>
          </li>
        )}
        {shown.map(([key, setting]) => {
          const words = labels[key]!;
          return (
            <li key={key}>
              {words.label} <b>{settingText({ setting, words, value: settings[key]! })}</b>
            </li>
          );
        })}
      </ul>
      <ModeNotice context={context} />
    </>
  );
}
