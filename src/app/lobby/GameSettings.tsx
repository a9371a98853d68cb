import type { VNode } from 'preact';
import { Card, Icon, SettingsForm } from '../../ui';
import { modeIfLoaded } from '../play/modes';
import type { SeatProps } from '../play/seat';
import { strings } from './strings';

export function GameSettings({ seat }: SeatProps): VNode | null {
  const { room, isOwner } = seat;
  const loaded = modeIfLoaded(room.mode);
  if (!loaded) return null;
  const { mode, ui } = loaded;
  if (Object.keys(mode.settings).length === 0 && !ui.LobbyExtras) return null;
  const unused = ui.unusedSettings?.(room) ?? [];
  return (
    <Card key={mode.id} title={strings().settings} class="game-settings">
      <SettingsForm
        list={Object.fromEntries(
          Object.entries(mode.settings).filter(([key]) => !unused.includes(key)),
        )}
        values={room.settings}
        readOnly={!isOwner}
        onChange={(settings) => seat.ask({ type: 'settings', settings })}
      />
      {ui.LobbyExtras && isOwner && (
        <ui.LobbyExtras
          settings={room.settings}
          attachedLabel={room.attachedLabel}
          attach={(attachment) => seat.ask({ type: 'attach', attachment })}
        />
      )}
      {ui.LobbyExtras && !isOwner && room.attachedLabel && (
        <p class="attached-label">
          <Icon name="book" /> {room.attachedLabel}
        </p>
      )}
    </Card>
  );
}
