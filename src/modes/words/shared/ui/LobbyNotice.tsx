import type { VNode } from 'preact';
import type { NoticeProps } from '../../../../kit/screens';
import { formatList, Icon, Button } from '../../../../ui';
import { languageName } from '../../../../ui/words/languages';
import { BASIC_LANGUAGES, isVocabularyLanguage } from '../../../../words/word';
import {
  LEARNED_BY_ASKING,
  learnedSideOf,
  mayListen,
  type CommonSettings,
} from '../model/settings';
import { VoiceNotice } from './question/KindListen';
import { t } from './messages';

/** What the chosen languages mean for the built-in words, on this device and for these players. */
export function LobbyNotice(lobby: NoticeProps): VNode | null {
  const { attachedLabel, languages = [], change } = lobby;
  if (attachedLabel !== null) return null;
  const settings = lobby.settings as CommonSettings;
  const { from, to, level, ask, ownLanguage } = settings;
  const own = languages.filter(
    (code) => ownLanguage && isVocabularyLanguage(code) && new Set([code, from, to]).size === 3,
  );
  const isBeyondA2 = level !== 'A1' && level !== 'A2' && ask !== 'order';
  const short = BASIC_LANGUAGES.filter((code) => isBeyondA2 && [from, to, ...own].includes(code));
  const learned = learnedSideOf(settings, languages);
  const other = learned === 'to' ? 'from' : 'to';
  return (
    <>
      {own.length > 0 && (
        <p class="muted">
          {t.ownLanguages.learns({ language: languageName(settings[learned]) })}{' '}
          {change && !LEARNED_BY_ASKING[ask] && (
            <Button size="sm" icon="refresh" onClick={() => change({ learned: other })}>
              {t.ownLanguages.instead({ language: languageName(settings[other]) })}
            </Button>
          )}
        </p>
      )}
      {short.length > 0 && (
        <p class="words-notice" role="status">
          <Icon name="book" />{' '}
          {t.ownLanguages.basicOnly({ languages: formatList(short.map(languageName)) })}
        </p>
      )}
      {mayListen(settings) && <VoiceNotice lang={from} />}
    </>
  );
}
