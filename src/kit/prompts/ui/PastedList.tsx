import { useComputed, type Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { cut } from '../../../text/characters';
import { Badge, Button, Modal, toast } from '../../../ui';
import type { LobbyProps } from '../../screens';
import type { Gathered } from '../lines';
import { t } from './messages';
import { SavedLists } from './SavedLists';
import './pasted-list.css';

const MOST_PREVIEWED = 200;
const QUOTED_LENGTH = 40;

/** What a mode lets the owner paste, and its words for it. */
export interface ListKind<Item> {
  /** A preference, so that the next party finds the text again. */
  text: Signal<string>;
  most: number;
  /** It runs again when a signal that it reads changes. */
  parse(text: string): Gathered<Item>;
  /** Controls for how the text is read, under the preview. */
  options?(items: Item[]): ComponentChildren;
  preview(item: Item): ComponentChildren;
  attachment(items: Item[]): unknown;
  strings(): Record<
    'title' | 'remove' | 'paste' | 'example' | 'hint' | 'use' | 'none' | 'limits',
    string
  > & { count(count: number): string };
  /** Reads a saved word list. With it, those are offered under the pasted one. */
  ofList?(list: WordList): Gathered<Item>;
}

type Props<Item> = LobbyProps & { kind: ListKind<Item> };

function PasteDialog<Item>({ kind, attach, onClose }: Props<Item> & { onClose(): void }): VNode {
  const [error, setError] = useState<string | null>(null);
  const typed = useComputed(() => kind.parse(kind.text.value)).value;
  const own = kind.strings();

  const leftOut = ({ unusable: [first], unusable }: Gathered<Item>): string | null =>
    first === undefined
      ? null
      : `${t.leftOut({ count: unusable.length, first: cut(first, QUOTED_LENGTH) })} ${own.limits}`;
  const use = async (gathered: Gathered<Item>, name?: string): Promise<void> => {
    const { items } = gathered;
    if (items.length === 0) return setError(leftOut(gathered) ?? own.none);
    if (items.length > kind.most) return setError(t.tooMany({ most: kind.most }));
    if (await attach({ label: name ?? own.count(items.length), data: kind.attachment(items) }))
      return setError(t.failed);
    const warning = name && leftOut(gathered);
    if (warning) toast(warning, 'warning');
    onClose();
  };
  const problem = error ?? leftOut(typed);
  const count = typed.items.length;
  return (
    <Modal title={own.title} onClose={onClose}>
      <div class="stack">
        <label class="stack">
          {own.paste}
          <textarea
            class="input clear-type pasted-text"
            placeholder={own.example}
            value={kind.text.value}
            onInput={(event) => {
              kind.text.value = event.currentTarget.value;
              setError(null);
            }}
          />
        </label>
        {count === 0 ? (
          <p class="muted">{own.hint}</p>
        ) : (
          <ul class="pasted-preview clear-type" aria-label={t.preview} tabIndex={0}>
            {typed.items.slice(0, MOST_PREVIEWED).map((item, index) => (
              <li key={index} dir="auto">
                {kind.preview(item)}
              </li>
            ))}
            {count > MOST_PREVIEWED && (
              <li class="muted">{t.more({ count: count - MOST_PREVIEWED })}</li>
            )}
          </ul>
        )}
        {kind.options?.(typed.items)}
        {problem && (
          <p class="field-error" role="alert">
            {problem}
          </p>
        )}
        <Button variant="primary" onClick={() => use(typed)}>
          {own.use} ({count})
        </Button>
        {kind.ofList && (
          <SavedLists
            intro={<h3>{t.saved}</h3>}
            onPick={(list) => use(kind.ofList!(list), list.name)}
          />
        )}
      </div>
    </Modal>
  );
}

/** For `lobby.Extras`: the owner pastes a list, sees how it is read, and attaches it to the room. */
export function PastedList<Item>(props: Props<Item> & { children?: ComponentChildren }): VNode {
  const { kind, attachedLabel, attach, children } = props;
  const [open, setOpen] = useState(false);
  const own = kind.strings();
  return (
    <div class="row">
      <Button icon="pencil" onClick={() => setOpen(true)}>
        {own.title}
      </Button>
      {children}
      {attachedLabel !== null && (
        <>
          <Badge tone="accent">{attachedLabel}</Badge>
          <Button variant="ghost" icon="trash" label={own.remove} onClick={() => attach(null)} />
        </>
      )}
      {open && <PasteDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
