import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { withDefaults } from '../../engine';
import type { Attachment, MenuProps } from '../../kit/screens';
import { Button, Card, SettingsForm } from '../../ui';
import { settingsInUse } from '../../shell/lobby/GameSettings';
import type { LoadedMode } from '../../shell/modes/modes';
import { rememberSettings, settingsOnDevice } from '../../shell/modes/usual-settings';
import { t as lobbyText } from '../../shell/lobby/messages';

interface SettingsMenuProps extends MenuProps {
  loaded: LoadedMode;
  attachment: Attachment | null;
  onAttach(attachment: Attachment | null): void;
}

/** The menu of a solo mode that has none of its own: what a lobby would offer, and Start. */
export function SettingsMenu(props: SettingsMenuProps): VNode {
  const { loaded, attachment, onAttach, startsAtOnce } = props;
  const { mode, ui } = loaded;
  const settings = withDefaults(mode.settings, settingsOnDevice(mode.id));
  const lobby = { settings, attachedLabel: attachment?.label ?? null };
  const start = (): void => void props.start({ settings, attachment: attachment?.data });
  const attach = async (attached: Attachment | null): Promise<null> => {
    onAttach(attached);
    return null;
  };
  useEffect(() => void (startsAtOnce && start()), []);
  return (
    <>
      <div class="solo-settings">
        <Card>
          {ui.lobby?.Extras && <ui.lobby.Extras {...lobby} attach={attach} />}
          <SettingsForm
            list={settingsInUse(loaded, lobby)}
            labels={ui.settingLabels()}
            values={settings}
            onChange={(changed) => rememberSettings(mode.id, changed)}
          />
          {ui.lobby?.Notice && <ui.lobby.Notice {...lobby} />}
        </Card>
      </div>
      <div class="result-bar">
        <Button variant="primary" icon="play" onClick={start}>
          {lobbyText.start}
        </Button>
      </div>
    </>
  );
}
