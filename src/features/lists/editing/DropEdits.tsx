import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, useBack } from '../../../ui';
import { Confirm } from '../../../shell/page/Confirm';
import { t as common } from '../../../shell/page/messages';
import { t } from './messages';

export interface DropEditsProps {
  isEdited: boolean;
  onDrop(): void;
  /** False where the editor has a way out of its own. */
  hasButton?: boolean;
}

/** The way out of an editor. Where edits would be lost, it asks first, and so do Back, links and a reload. */
export function DropEdits({ isEdited, onDrop, hasButton = true }: DropEditsProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const leave = (): void => (isEdited ? setAsking(true) : onDrop());
  useBack(leave);
  useEffect(() => {
    if (!isEdited) return;
    const editing = new AbortController();
    const { signal } = editing;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    const askFirst = (event: MouseEvent): void => {
      if (!(event.target as Element).closest('a[href^="#/"]')) return;
      event.preventDefault();
      setAsking(true);
    };
    addEventListener('click', askFirst, { signal });
    return () => editing.abort();
  }, [isEdited]);
  return (
    <>
      {hasButton && <Button onClick={leave}>{common.cancel}</Button>}
      {isAsking && (
        <Confirm
          question={t.question}
          warning={t.warning}
          action={t.drop}
          onConfirm={onDrop}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
