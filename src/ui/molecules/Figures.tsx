import type { VNode } from 'preact';

/** A row of tiles, each with a name and its value. */
export function Figures({ figures }: { figures: [name: string, value: string | number][] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
