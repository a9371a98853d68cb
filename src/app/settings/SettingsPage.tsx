import type { VNode } from 'preact';
import { art } from '../../pixels/art';
import {
  Card,
  chosenLanguage,
  LANGUAGE_CODES,
  LANGUAGES,
  musicOn,
  muted,
  patterns,
  PixelArt,
  reducedMotion,
  Select,
  Toggle,
} from '../../ui';
import { ConnectionCheck } from './connection/ConnectionCheck';
import { NameEditor } from '../../shell/profile/NameEditor';
import { TypefaceToggle } from '../../shell/match/TypefaceToggle';
import { Page } from '../../shell/page/Page';
import { Install } from '../../shell/pwa/Install';
import { offlineReady } from '../../shell/pwa/updates';
import { Slot } from '../../shell/feature';
import { t } from './messages';
import { t as common } from '../../shell/page/messages';
import './settings.css';

const LANGUAGE_OPTIONS = LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value].name }));

const EVERY_COLOUR = art('.KES WROA YGDC BPIN');

export function SettingsPage(): VNode {
  return (
    <Page title={common.settings} class="page-narrow" hasLanguageField>
      <Card title={t.you} class="settings-you">
        <NameEditor />
        <Select
          label={common.language}
          value={chosenLanguage.value}
          options={LANGUAGE_OPTIONS}
          onValue={(value) => (chosenLanguage.value = value)}
        />
        <p class="small">{common.modelWritten}</p>
      </Card>
      <Card title={t.senses}>
        <Toggle label={t.sound} checked={!muted.value} onValue={(on) => (muted.value = !on)} />
        <Toggle label={t.music} checked={musicOn.value} onValue={(on) => (musicOn.value = on)} />
        <TypefaceToggle />
        <Toggle
          label={t.motion}
          checked={reducedMotion.value}
          onValue={(on) => (reducedMotion.value = on)}
        />
        <Toggle
          label={t.patterns}
          checked={patterns.value}
          onValue={(on) => (patterns.value = on)}
        />
        <div class="settings-sample">
          <p class="small">{t.patternsHint}</p>
          <PixelArt board art={EVERY_COLOUR} size={6.25} />
        </div>
      </Card>
      <Card title={t.app}>
        {isSecureContext && <p>{offlineReady.value ? t.offlineReady : t.offlineNotYet}</p>}
        <Install />
        <Slot name="otherDevice" />
      </Card>
      <Slot name="settings" />
      <ConnectionCheck />
    </Page>
  );
}
