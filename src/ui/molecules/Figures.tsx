import type { ComponentChildren, VNode } from 'preact';

type Tile = [name: string, value: string | number, note?: ComponentChildren];

/** A row of tiles, each with a name, its value and perhaps a small note. */
export function Figures({ figures }: { figures: Tile[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
          {note && <dd class="figures-note">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
