import type { VNode } from 'preact';
import { classes } from '../../../ui';
import { RANKS, STATS, type Figures, type Figurine, type Rank, type Stats } from '../figurines';
import { FigurineArt } from './parts';
import { t } from './messages';

type Line = [label: keyof (typeof t)['stats'], stat: keyof Stats];

const ATTACK: Line[] = [
  ['crown', 'crown'],
  ['bulwark', 'bulwark'],
];
const LINES: Record<Figurine, Line[]> = {
  warrior: ATTACK,
  mage: [...ATTACK, ['high', 'extra']],
  archer: ATTACK,
  engineer: ATTACK,
  assassin: [...ATTACK, ['drain', 'extra']],
  priest: [
    ['heal', 'crown'],
    ['gift', 'extra'],
  ],
};

/** Says what the three columns of a card are. */
export function RankLegend(): VNode {
  return (
    <p class="wheels-ranks">
      {t.byRank}
      {RANKS.map((rank) => (
        <span key={rank} data-rank={rank}>
          {' '}
          {t.ranks[rank]}
        </span>
      ))}
    </p>
  );
}

/** A figurine's figures at all three ranks, with the present one marked if it has one. */
export function StatCard({
  figures,
  figurine,
  rank,
  isChosen,
}: {
  figures: Figures;
  figurine: Figurine;
  rank?: Rank;
  isChosen?: boolean;
}): VNode {
  const lines: Line[] = [['cost', 'cost'], ...LINES[figurine]];
  return (
    <>
      <b class="wheels-card-name">{t.figurines[figurine]} </b>
      <FigurineArt
        figurine={figurine}
        rank={rank ?? 'bronze'}
        pose={isChosen ? 'cheer' : 'stand'}
      />
      <span class="wheels-stats">
        {lines.map(([label, stat]) => (
          <span key={label}>
            <span>{t.stats[label]} </span>
            {RANKS.map((each, index) => (
              <span key={each} data-rank={each} class={classes(each === rank && 'wheels-present')}>
                {STATS[figures][figurine][stat][index]}{' '}
              </span>
            ))}
          </span>
        ))}
      </span>
      <span class="wheels-trait">{t.traits[figurine]}</span>
    </>
  );
}
