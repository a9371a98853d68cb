import type { VNode } from 'preact';
import { BOT_LEVELS, type SettingList } from '../../engine';
import type { Attachment } from '../../kit/screens';
import { Button, Modal, SettingsForm } from '../../ui';
import { settingsInUse } from '../../shell/lobby/GameSettings';
import type { LoadedMode } from '../../shell/modes/modes';
import { rememberSettings } from '../../shell/modes/usual-settings';
import { chooseOpponents, lineUp, opponentsOf } from './opponents';
import { t } from './messages';
import { t as lobbyText } from '../../shell/lobby/messages';

export interface ChoicesProps {
  loaded: LoadedMode;
  attachment: Attachment | null;
  /** Starting ends a game that is under way. */
  givesUp: boolean;
  onAttach(attachment: Attachment | null): void;
  onStart(): void;
  onClose(): void;
}

/** The level, the bots and the settings of the next game alone. */
export function Choices({
  loaded,
  attachment,
  givesUp,
  onAttach,
  onStart,
  onClose,
}: ChoicesProps): VNode {
  const { card, mode, ui } = loaded;
  const { min, max } = card.seats;
  const opponents = opponentsOf(loaded);
  const lobby = {
    settings: lineUp(loaded).settings,
    attachedLabel: attachment?.label ?? null,
    attachedKind: attachment ? mode.content?.kindOf?.(attachment.data) : undefined,
  };
  const count = {
    bots: { kind: 'number', default: min - 1, min: min - 1, max: max - 1 },
  } satisfies SettingList;
  const attach = async (attached: Attachment | null): Promise<null> => {
    onAttach(attached);
    return null;
  };
  return (
    <Modal title={t.newGame} onClose={onClose}>
      <div class="chips" role="group" aria-label={lobbyText.botLevel}>
        {BOT_LEVELS.map((level) => (
          <Button
            key={level}
            icon="bot"
            aria-pressed={level === opponents.level}
            onClick={() => chooseOpponents(card.id, { ...opponents, level })}
          >
            {lobbyText.levels[level]}
          </Button>
        ))}
      </div>
      {givesUp && <p class="small">{t.giveUpWarning}</p>}
      <Button variant={givesUp ? 'danger' : 'primary'} icon="play" onClick={onStart}>
        {givesUp ? t.startAnew : lobbyText.start}
      </Button>
      {min < max && !mode.seating?.fillTo && (
        <SettingsForm
          list={count}
          labels={{ bots: { label: t.bots } }}
          values={{ bots: opponents.bots }}
          onChange={({ bots }) => chooseOpponents(card.id, { ...opponents, bots: Number(bots) })}
        />
      )}
      <SettingsForm
        list={settingsInUse(loaded, lobby, [mode.writing?.lobbyToggle])}
        labels={ui.settingLabels()}
        values={lobby.settings}
        onChange={(changed) => rememberSettings(card.id, changed)}
      />
      {ui.lobby?.Extras && <ui.lobby.Extras {...lobby} attach={attach} />}
    </Modal>
  );
}
