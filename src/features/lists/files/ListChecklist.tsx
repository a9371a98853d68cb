import type { VNode } from 'preact';
import { Toggle } from '../../../ui';
import { t } from './messages';
import './files.css';

interface Props {
  choices: { id: string; name: string; note: string }[];
  ticked: string[];
  onTicked(ids: string[]): void;
}

/** Lists to choose from, one by one or all at once. */
export function ListChecklist({ choices, ticked, onTicked }: Props): VNode {
  return (
    <ul class="list-checklist">
      {choices.length > 1 && (
        <li>
          <Toggle
            label={t.all}
            checked={ticked.length === choices.length}
            onValue={(isOn) => onTicked(isOn ? choices.map(({ id }) => id) : [])}
          />
        </li>
      )}
      {choices.map(({ id, name, note }) => (
        <li key={id}>
          <Toggle
            label={name}
            checked={ticked.includes(id)}
            onValue={(isOn) =>
              onTicked(isOn ? [...ticked, id] : ticked.filter((one) => one !== id))
            }
          />
          <p class="small">{note}</p>
        </li>
      ))}
    </ul>
  );
}
