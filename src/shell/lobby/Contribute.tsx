import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CONTRIBUTION_LENGTH, MAX_CONTRIBUTIONS } from '../../room/model/limits';
import { Button, Card, playSound, TextField } from '../../ui';
import { languageName } from '../../ui/words/languages';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { t } from './messages';

/** Where everyone writes prompts for the next game, if its settings ask for that. */
export function Contribute({ context }: RoomProps): VNode | null {
  const { mode, settings, contributed } = context.room;
  const [text, setText] = useState('');
  const setting = modeIfLoaded(mode)?.mode.writing?.lobbyToggle;
  if (!setting || !settings?.[setting]) return null;
  const language = settings.writingLanguage;
  const own = contributed[context.me!] ?? 0;
  const all = Object.values(contributed).reduce((sum, count) => sum + count, 0);
  if (context.tv) return <p class="small">{t.contribute.inAll({ all })}</p>;
  async function add(): Promise<void> {
    setText('');
    if (await context.ask({ type: 'contribute', text })) setText((typed) => typed || text);
    else playSound('pop');
  }
  return (
    <Card class="contribute" title={t.contribute.title}>
      <div class="field-row" hidden={own >= MAX_CONTRIBUTIONS}>
        <TextField
          label={
            language
              ? t.contribute.labelIn({ language: languageName(String(language)) })
              : t.contribute.label
          }
          maxLength={MAX_CONTRIBUTION_LENGTH}
          value={text}
          onValue={setText}
          onEnter={add}
        />
        <Button variant="action" disabled={!text.trim()} onClick={add}>
          {t.contribute.add}
        </Button>
      </div>
      <p class="small" role="status">
        {t.contribute.mine({ all, own, most: MAX_CONTRIBUTIONS })}
      </p>
      {own > 0 && (
        <Button
          size="sm"
          icon="trash"
          onClick={() => context.ask({ type: 'contribute', text: null })}
        >
          {t.contribute.takeOut}
        </Button>
      )}
    </Card>
  );
}
