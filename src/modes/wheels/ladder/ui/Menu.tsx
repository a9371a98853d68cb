import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Badge, Button, Icon } from '../../../../ui';
import type { MenuProps } from '../../../../kit/screens';
import { isTaught } from '../../ui/coach';
import { Art, FigurineArt } from '../../ui/parts';
import { OPPONENTS } from '../opponents';
import { STAR_CROWNS, type Rung } from '../progress';
import { FACES } from './faces';
import { readRungs } from './shelf';
import { Stars } from './Stars';
import { t as duelText } from '../../ui/messages';
import { t } from './messages';

const highestOpen = (rungs: Rung[]): number => rungs.findLastIndex(({ isOpen }) => isOpen);

function Portrait({ rung, challenge }: { rung: Rung; challenge(): void }): VNode {
  const { opponent, won, lost } = rung;
  const { name, habit } = t.characters[opponent];
  const { lineUp, level } = OPPONENTS[opponent];
  return (
    <section class="card wheels-ladder-portrait" aria-label={name}>
      <Art art={FACES[opponent]} class="wheels-ladder-face" />
      <div>
        <h3>{name}</h3>
        <q>{habit}</q>
      </div>
      <p class="wheels-ladder-line-up">
        {lineUp.map((figurine) => (
          <span key={figurine}>
            <FigurineArt figurine={figurine} rank="bronze" />
            {duelText.figurines[figurine]}
          </span>
        ))}
        {level === 'easy' && !isTaught.value && <Badge tone="accent">{t.lesson}</Badge>}
        {won + lost > 0 && <span class="muted">{t.tally({ won, lost })}</span>}
      </p>
      <Button variant="primary" size="lg" icon="play" onClick={challenge}>
        {t.challenge}
      </Button>
    </section>
  );
}

export function Menu({ start, startsAtOnce }: MenuProps): VNode | null {
  const [rungs, setRungs] = useState<Rung[] | null>(null);
  const [picked, pick] = useState<number | null>(null);
  const challenge = (index: number): Promise<string | null> =>
    start({ settings: { rung: index + 1 } });
  useEffect(() => {
    void readRungs().then(async (read) => {
      const hasStarted = startsAtOnce && (await challenge(highestOpen(read))) === null;
      if (!hasStarted) setRungs(read);
    });
  }, []);
  if (!rungs) return null;

  const chosen = picked ?? highestOpen(rungs);
  const stars = rungs.reduce((sum, rung) => sum + rung.stars, 0);
  return (
    <div class="wheels-ladder">
      <header>
        <h2>{rungs.at(-1)!.won > 0 ? t.champion : t.title}</h2>
        <p>{t.stars({ stars, of: rungs.length * STAR_CROWNS.length })}</p>
      </header>
      <Portrait rung={rungs[chosen]!} challenge={() => void challenge(chosen)} />
      <ol class="wheels-ladder-rungs">
        {rungs.map(({ opponent, isOpen, stars }, index) => (
          <li key={opponent}>
            <button
              type="button"
              disabled={!isOpen}
              aria-pressed={index === chosen}
              onClick={() => pick(index)}
            >
              <b>{index + 1}</b>
              <Art art={FACES[opponent]} class="wheels-ladder-face" />
              <span class="sr-only">{isOpen ? t.characters[opponent].name : t.locked}</span>
              {isOpen ? <Stars count={stars} /> : <Icon name="lock" />}
            </button>
          </li>
        ))}
      </ol>
      <p class="muted wheels-ladder-rule">
        {t.starRule({ second: STAR_CROWNS[1], third: STAR_CROWNS[2] })}
      </p>
    </div>
  );
}
