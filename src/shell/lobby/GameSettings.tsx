import type { VNode } from 'preact';
import type { SettingList, SettingValues } from '../../engine';
import type { LobbyProps } from '../../kit/screens';
import { Card, Icon, SettingsForm } from '../../ui';
import { modeIfLoaded, type LoadedMode } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { rememberSettings } from '../modes/usual-settings';
import { t } from './messages';

/** A mode's settings without those that have no effect at present. */
export function settingsInUse(
  { mode, ui }: LoadedMode,
  lobby: Omit<LobbyProps, 'attach'>,
  alsoUnused: (string | undefined)[] = [],
): SettingList {
  const unused = [...(ui.lobby?.unusedSettings?.(lobby) ?? []), ...alsoUnused];
  return Object.fromEntries(Object.entries(mode.settings).filter(([key]) => !unused.includes(key)));
}

export const hasSettings = ({ mode, ui }: LoadedMode): boolean =>
  Object.keys(mode.settings).length > 0 || !!ui.lobby?.Extras;

export function ModeNotice({ context }: RoomProps): VNode | null {
  const { mode, settings, attachedLabel } = context.room;
  const Notice = modeIfLoaded(mode)?.ui.lobby?.Notice;
  if (!Notice || !settings) return null;
  const languages = context.members.flatMap(({ kind, language }) =>
    kind === 'player' && language ? language : [],
  );
  const change = context.runsGames
    ? (changed: SettingValues) => void context.ask({ type: 'settings', settings: changed })
    : undefined;
  return <Notice {...{ settings, attachedLabel, languages, change }} />;
}

export function GameSettings({ context }: RoomProps): VNode | null {
  const { room, runsGames } = context;
  const { settings, attachedLabel, attachedKind } = room;
  const loaded = modeIfLoaded(room.mode);
  if (!loaded || !settings) return null;
  const { mode, ui } = loaded;
  if (!hasSettings(loaded)) return null;
  async function change(changed: SettingValues): Promise<void> {
    if (!(await context.ask({ type: 'settings', settings: changed })))
      rememberSettings(mode.id, changed);
  }
  return (
    <Card key={mode.id} title={t.settings} class="game-settings">
      <SettingsForm
        list={settingsInUse(loaded, { settings, attachedLabel, attachedKind })}
        labels={ui.settingLabels()}
        values={settings}
        readOnly={!runsGames}
        onChange={change}
      />
      <ModeNotice context={context} />
      {ui.lobby?.Extras && runsGames && (
        <ui.lobby.Extras
          settings={settings}
          attachedLabel={attachedLabel}
          attachedKind={attachedKind}
          attach={(attachment) => context.ask({ type: 'attach', attachment })}
        />
      )}
      {ui.lobby?.Extras && !runsGames && attachedLabel && (
        <p class="attached-label">
          <Icon name="book" /> {attachedLabel}
        </p>
      )}
    </Card>
  );
}
