import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Modal } from '../../../ui';
import { LAST_DAY, zoneOn } from '../content/zones';
import { PACES } from '../rules/state';
import { ICONS } from './art/icons';
import { listed } from './wording/describe';
import { HeroSheet } from './HeroSheet';
import { Glyph, type SceneProps } from './parts';
import { lastPace, opened } from './session';
import { t } from './messages';
import { t as content } from './wording/messages';

export function Hud({ run, send }: Omit<SceneProps<unknown>, 'scene'>): VNode {
  const [sheetOpen, setSheetOpen] = useState(false);
  const zone = zoneOn(run.day);
  const toBoss = zone.lastDay - run.day;
  const kind = opened.daily
    ? t.menu.daily
    : run.peril
      ? t.peril({ peril: run.peril })
      : content.zones[zone.id];
  const speedUp = (): void => {
    const pace = PACES[(PACES.indexOf(run.pace) + 1) % PACES.length]!;
    lastPace.value = pace;
    void send({ type: 'pace', pace });
  };
  return (
    <div class="sv-hud">
      <p>
        <b>
          {t.day({ day: run.day })}/{LAST_DAY}
        </b>{' '}
        <small>{listed([kind, toBoss && t.path.bossIn({ days: toBoss })], ' · ')}</small>
      </p>
      <b>
        <Glyph art={ICONS.gold} label={t.amounts.gold} /> {run.hero.gold}
      </b>
      <Button size="sm" label={t.sheet.pace({ pace: run.pace })} onClick={speedUp}>
        {run.pace}×
      </Button>
      <Button icon="person" label={t.sheet.title} onClick={() => setSheetOpen(true)} />
      {sheetOpen && (
        <Modal title={t.sheet.title} onClose={() => setSheetOpen(false)}>
          <div class="stack" tabIndex={0} role="group" aria-label={t.sheet.title}>
            <HeroSheet run={run} send={send} />
          </div>
        </Modal>
      )}
    </div>
  );
}
