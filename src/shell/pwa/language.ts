import { showLanguage, withMessages } from '../../ui/base/areas';
import { chosenLanguage, language, LANGUAGE_CODES, toast } from '../../ui/basics';
import type { InterfaceLanguage } from '../../ui/basics';
import { keptLanguages } from './kept-languages';
import { t } from './messages';

/** The offline copy gets the whole language first, so that no later page lacks its words. */
async function changeTo(code: InterfaceLanguage): Promise<void> {
  if (
    navigator.serviceWorker?.controller &&
    !(await (await import('./register')).keepLanguage(code))
  )
    throw new Error('Not kept');
  await showLanguage(code);
}

/** Loads the first messages, and from then on follows the chosen language. */
export async function loadLanguage(): Promise<void> {
  await withMessages(loadLanguage).catch(async (error: unknown) => {
    // A browser's language can change while the device is offline, and then one that it has must do.
    const kept = await keptLanguages(new URL('./', document.baseURI).href);
    const other = LANGUAGE_CODES.find((code) => code !== language.peek() && kept.includes(code));
    if (!other) throw error;
    language.value = chosenLanguage.value = other;
    await withMessages(loadLanguage);
  });
  chosenLanguage.subscribe((code) => {
    if (code === language.peek()) return;
    changeTo(code).catch(() => {
      chosenLanguage.value = language.peek();
      toast(t.languageMissing, 'warning');
    });
  });
}
