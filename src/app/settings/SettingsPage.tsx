import type { VNode } from 'preact';
import { art } from '../../pixels/art';
import {
  Card,
  defineStrings,
  chosenLanguage,
  language,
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
import { Page } from '../../shell/page/Page';
import { Install } from '../../shell/pwa/Install';
import { offlineReady } from '../../shell/pwa/updates';
import { common } from '../../shell/page/strings';
import { Slot } from '../../shell/feature';
import './settings.css';

const strings = defineStrings({
  en: {
    you: 'You',
    language: 'Language',
    senses: 'Sight and sound',
    sound: 'Sound',
    music: 'Music',
    app: 'App',
    offlineReady: 'Every game is stored on this device and plays offline.',
    offlineNotYet: 'The games are not stored for offline play yet.',
    motion: 'Reduce motion',
    patterns: 'A pattern for each colour',
    patternsHint: 'Helps to tell colours apart in the editor and in pictures.',
  },
  de: {
    you: 'Du',
    language: 'Sprache',
    senses: 'Bild und Ton',
    sound: 'Ton',
    music: 'Musik',
    app: 'App',
    offlineReady: 'Alle Spiele sind auf diesem Gerät gespeichert und laufen offline.',
    offlineNotYet: 'Die Spiele sind noch nicht für offline gespeichert.',
    motion: 'Weniger Bewegung',
    patterns: 'Ein Muster für jede Farbe',
    patternsHint: 'Hilft, Farben beim Malen und in Bildern zu unterscheiden.',
  },
});

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'de', label: 'Deutsch' },
] as const;

const EVERY_COLOUR = art('.KES WROA YGDC BPIN');

export function SettingsPage(): VNode {
  const t = strings();
  return (
    <Page title={common().settings} class="page-narrow">
      <Card title={t.you}>
        <NameEditor />
        <Select
          label={t.language}
          value={language.value}
          options={LANGUAGES}
          onValue={(value) => (chosenLanguage.value = value)}
        />
      </Card>
      <Card title={t.senses}>
        <Toggle label={t.sound} checked={!muted.value} onValue={(on) => (muted.value = !on)} />
        <Toggle label={t.music} checked={musicOn.value} onValue={(on) => (musicOn.value = on)} />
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
