import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SettingValues } from '../../engine';
import { findMode } from '../../modes/catalogue';
import { Button, Card, Modal } from '../../ui';
import { allGames } from '../modes/families';
import { ModeTile } from '../modes/ModeTile';
import { Broken } from '../page/Notice';
import { HowTo } from '../modes/HowTo';
import { modeIfLoaded, modeOnDemand } from '../modes/modes';
import { gameWith } from '../modes/variants';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { Contribute } from './Contribute';
import { GameSettings, hasSettings } from './GameSettings';
import { ModePicker } from './ModePicker';
import { SettingSummary } from './SettingSummary';
import { updateNote } from './versions';
import { t } from './messages';
import { t as common } from '../page/messages';

/** The game that comes next. A big screen explains it too. */
export function Game({ context }: RoomProps): VNode {
  const { mode, settings } = context.room;
  const [open, setOpen] = useState<'picker' | 'settings' | null>(null);
  const close = (): void => setOpen(null);
  const card = findMode(mode)?.card;
  const game = card && gameWith(card, settings);
  const loaded = modeIfLoaded(mode);
  const ui = loaded?.ui;
  useEffect(() => {
    if (!context.isOwner) return;
    void ui?.lobby
      ?.takeAttachment?.()
      .then((attachment) => attachment && context.ask({ type: 'attach', attachment }));
  }, [ui]);

  async function pick(picked: string, ofVariant?: SettingValues): Promise<void> {
    const isRefused = await context.ask({ type: 'mode', mode: picked });
    if (ofVariant && !isRefused) await context.ask({ type: 'settings', settings: ofVariant });
  }
  return (
    <Card class="game">
      {game && (
        <div key={game.variant ?? mode} class="mode-tile">
          <ModeTile card={game} />
        </div>
      )}
      {card && modeOnDemand(mode) === 'failed' && <Broken cause="load" />}
      {ui && context.tv && <HowTo ui={ui} />}
      {context.tv && <Contribute context={context} />}
      {loaded && !context.tv && <SettingSummary context={context} loaded={loaded} />}
      <div class="chips" hidden={context.tv && !context.runsGames}>
        {context.runsGames && (
          <Button size="sm" icon="refresh" onClick={() => setOpen('picker')}>
            {t.changeGame}
          </Button>
        )}
        {!context.tv && (!loaded || hasSettings(loaded)) && (
          <Button size="sm" icon="gear" data-opens="settings" onClick={() => setOpen('settings')}>
            {common.settings}
          </Button>
        )}
        {context.runsGames && <Slot name="gameButtons" context={context} />}
      </div>
      {open === 'picker' && (
        <ModePicker
          games={allGames().filter(({ seats }) => seats.max > 1)}
          isCurrent={({ id, variant }) => id === mode && variant === game?.variant}
          noteOn={({ id }) => updateNote(context, id)}
          onPick={pick}
          onClose={close}
        />
      )}
      {open === 'settings' && (
        <Modal title={t.settings} class="settings-dialog" onClose={close}>
          <GameSettings context={context} />
        </Modal>
      )}
    </Card>
  );
}
