import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanLine, MAX_NAME_LENGTH } from '../../room/model/names';
import { cut } from '../../text/characters';
import { TextField } from '../../ui';

interface Props {
  label: string;
  hideLabel?: boolean;
  maxLength?: number;
  name: string;
  onName(name: string): void;
  /** Without it, an emptied field goes back to its name. */
  onEmpty?(): void;
}

/** Saves when it is left. */
export function NameField({
  name,
  onName,
  onEmpty,
  maxLength = MAX_NAME_LENGTH,
  ...field
}: Props): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(): void {
    if (typed === null) return;
    const wanted = cleanLine(cut(typed, maxLength));
    if (!wanted) onEmpty?.();
    else if (wanted !== name) onName(wanted);
    setTyped(null);
  }
  return (
    <TextField
      {...field}
      maxLength={maxLength}
      value={typed ?? name}
      onValue={setTyped}
      onEnter={commit}
      onBlur={commit}
    />
  );
}
