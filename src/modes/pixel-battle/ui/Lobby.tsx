import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { WordList } from '../../../storage/lists';
import { Button, Modal } from '../../../ui';
import { MAX_PROMPT_LENGTH } from '../../../kit/prompts';
import { PROMPTS } from '../../../kit/prompts/ui';
import { t as promptsText } from '../../../kit/prompts/ui/messages';
import { PastedList } from '../../../kit/prompts/ui/PastedList';
import { SavedLists } from '../../../kit/prompts/ui/SavedLists';
import type { LobbyProps, LobbyUi } from '../../../kit/screens';
import { content, wordsToDraw } from '../content';
import { t } from './messages';

function noteOn({ rows }: WordList): string {
  const { bare, pictured } = wordsToDraw(rows);
  return bare.length + pictured.length > 0 ? t.list.bare({ count: bare.length }) : t.list.noWords;
}

function ListDialog({ attach, onClose }: LobbyProps & { onClose(): void }): VNode {
  const [error, setError] = useState<string | null>(null);
  async function pick(list: WordList): Promise<void> {
    const { bare, pictured } = wordsToDraw(list.rows);
    if (bare.length + pictured.length === 0)
      setError(t.list.whyNoWords({ name: list.name, length: MAX_PROMPT_LENGTH }));
    else if (await attach({ label: list.name, data: list })) setError(promptsText.failed);
    else onClose();
  }
  return (
    <Modal title={t.list.title} onClose={onClose}>
      <div class="stack">
        <p>{t.list.how}</p>
        {error && (
          <p class="field-error" role="alert">
            {error}
          </p>
        )}
        <SavedLists empty={<p class="muted">{t.list.noLists}</p>} noteOn={noteOn} onPick={pick} />
      </div>
    </Modal>
  );
}

function Extras(props: LobbyProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <PastedList {...props} kind={PROMPTS}>
      <Button icon="book" onClick={() => setOpen(true)}>
        {t.list.title}
      </Button>
      {isOpen && <ListDialog {...props} onClose={() => setOpen(false)} />}
    </PastedList>
  );
}

export const lobby: LobbyUi = {
  Extras,
  // The next game must know which words have a picture by now.
  async refreshAttachment(attachment) {
    if (!v.is(v.object({ id: v.string() }), attachment)) return attachment;
    const { lists } = await import('../../../storage/lists');
    const list = await lists.atHand.value(attachment.id);
    return v.is(content.attachment!, list) ? list : attachment;
  },
  unusedSettings({ settings, attachedKind }) {
    if (attachedKind !== 'list') return ['listWords'];
    return settings.listWords && !settings.writePrompts ? ['prompts'] : [];
  },
};
