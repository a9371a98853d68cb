import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ModeCard } from '../../engine';
import { CATALOGUE, findMode } from '../../modes/catalogue';
import { Button, Card, Icon } from '../../ui/basics';
import { ModeArt, ModeTile } from '../../shell/modes/ModeTile';
import { modeWords } from '../../shell/modes/names';
import { t } from './messages';

/** Each stands for the head counts from its first number to its second. */
const HEAD_COUNTS = {
  '1': [1, 1],
  '2': [2, 2],
  '3–4': [3, 4],
  '5–8': [5, 8],
  '9+': [9, 12],
} as const;
type HeadCount = keyof typeof HEAD_COUNTS;

const headCount = signal<HeadCount | null>(null);

const FIRST_PICKS = ['pixel-survivor', 'wheels', 'word-solo'] as const;
const GAMES_ID = 'games';

/** Bots take the other seats of someone who is alone. */
function suits({ seats }: ModeCard, count: HeadCount | null): boolean {
  if (count === null || count === '1') return true;
  const [fewest, most] = HEAD_COUNTS[count];
  return seats.min <= fewest && most <= seats.max;
}

export function showGamesFor(count: HeadCount | null): void {
  headCount.value = count;
  document.getElementById(GAMES_ID)!.scrollIntoView();
}

export function AloneCard(): VNode {
  return (
    <Card title={t.alone} class="home-alone">
      <div class="first-picks">
        {FIRST_PICKS.map((id) => (
          <a key={id} class="first-pick" href={`#/alone/${id}`}>
            <ModeArt card={findMode(id)!.card} />
            {t.firstPicks[id]}
          </a>
        ))}
        <button class="first-pick" onClick={() => showGamesFor('1')}>
          <Icon name="more" />
          {t.allGames}
        </button>
      </div>
    </Card>
  );
}

export function Games(): VNode {
  const count = headCount.value;
  // A cup is offered from its game's lobby.
  const cards = CATALOGUE.map(({ card }) => card).filter(
    (card) => !card.cupOf && suits(card, count),
  );
  return (
    <>
      <div id={GAMES_ID} class="head-count" role="group" aria-labelledby="head-count">
        <h2 id="head-count">{t.howMany}</h2>
        <div class="chips">
          {[null, ...(Object.keys(HEAD_COUNTS) as HeadCount[])].map((option) => (
            <Button
              key={option}
              aria-pressed={option === count}
              onClick={() => (headCount.value = option)}
            >
              {option ?? t.any}
            </Button>
          ))}
        </div>
      </div>
      {Object.entries(t.groups).map(([group, title]) => {
        const listed = cards.filter((card) => card.group === group);
        return (
          <section key={group} class="stack" hidden={listed.length === 0}>
            <h2 class={`shelf-title group-${group}`}>{title}</h2>
            <div class="mode-grid">
              {listed.map((card) => (
                <Game key={card.id} card={card} count={count} />
              ))}
            </div>
          </section>
        );
      })}
    </>
  );
}

function Game({ card, count }: { card: ModeCard; count: HeadCount | null }): VNode {
  const isForSeveral = card.seats.max > 1;
  const withBots = isForSeveral && count === '1';
  const { name, menuLink } = modeWords(card.id);
  return (
    <div class="home-game">
      <a class="mode-tile" href={`#/${withBots ? 'alone' : 'new'}/${card.id}`}>
        <ModeTile card={card} seats={withBots ? t.withBots : undefined} />
      </a>
      {menuLink && (
        <a
          class="btn btn-ghost btn-sm"
          href={`#/new/${card.id}/menu`}
          aria-label={`${menuLink}: ${name}`}
        >
          <Icon name="chart" />
          {menuLink}
        </a>
      )}
      {isForSeveral && count === null && (
        <a
          class="btn btn-ghost btn-sm"
          href={`#/alone/${card.id}`}
          aria-label={t.playAlone({ game: name })}
        >
          <Icon name="bot" />
          {t.justMe}
        </a>
      )}
    </div>
  );
}
