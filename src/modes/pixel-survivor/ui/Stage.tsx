import type { VNode } from 'preact';
import { formatPercent, classes } from '../../../ui';
import { isBoss } from '../content/bosses';
import { MONSTERS } from '../content/monsters';
import { zoneOn } from '../content/zones';
import { ANIMATION_MS } from '../rules/combat';
import { bandOf } from '../rules/dice';
import { statOf, xpToNext } from '../rules/stats';
import { isFight, type Fight, type Line, type Run, type Side } from '../rules/state';
import { eventArt, SCENERY } from './art/events';
import { ICONS } from './art/icons';
import { MONSTER_ART, secondPhaseArt } from './art/monsters';
import { Backdrop } from './Backdrop';
import { signed } from './wording/describe';
import { Die } from './Die';
import { freshLines, Sprite } from './parts';
import { Meter, Plate } from './Plate';
import { t } from './messages';
import { t as content } from './wording/messages';

/** How long the die of an event tumbles at normal speed. */
export const CHECK_MS = 900;

const isHeavyHit = (line: Line): boolean =>
  line.kind === 'hit' && (line.roll.value === 20 || line.damage.ability >= 2);

/** The number or word that flies up from one side for this line. */
function floaterOf(line: Line, side: Side): [text: string, look: string] | null {
  if (line.kind === 'hit') {
    return line.who === side
      ? null
      : [signed(-line.damage.total), isHeavyHit(line) ? 'heavy' : 'hurt'];
  }
  if (line.who !== side) return null;
  if (line.kind === 'dodged') return [t.fight.dodge, 'word'];
  if (line.kind === 'again') return [t.fight.again, 'word'];
  if (line.kind === 'turned') return [t.fight.secondPhase, 'word'];
  if (line.kind !== 'change' || line.what !== 'hp') return null;
  return [signed(line.amount), line.amount > 0 ? 'healed' : 'hurt'];
}

function poseOf(run: Run, side: Side): string {
  const { phase } = run.scene;
  const lines = freshLines(run);
  const hero = side === 'hero';
  if (hero ? run.hero.hp === 0 && phase !== 'monster_attack' : phase === 'victory') return 'fallen';
  if (hero && phase === 'fled') return 'fleeing';
  if (hero && (phase === 'victory' || phase === 'level-up')) return 'cheering';
  if (lines.some(({ kind, who }) => kind === 'hit' && who !== side)) return 'struck';
  if (lines.some(({ kind, who }) => kind === 'dodged' && who === side)) return 'dodging';
  if (phase !== (hero ? 'player_attack' : 'monster_attack')) return 'idle';
  return lines.some(({ kind }) => kind === 'hit' || kind === 'dodged') ? 'striking' : 'casting';
}

function Actor({
  run,
  side,
  art,
  size,
}: {
  run: Run;
  side: Side;
  art: string;
  size?: string;
}): VNode {
  const floaters = freshLines(run)
    .map((line) => floaterOf(line, side))
    .filter((floater) => floater !== null);
  return (
    <div class={classes('sv-actor', `sv-${side}`, size && `sv-${size}`)} aria-hidden="true">
      <Sprite art={art} class={`sv-${poseOf(run, side)}`} />
      {floaters.map(([text, look], at) => (
        <b key={`${run.step}:${at}`} class={`sv-floater sv-${look}`} style={{ '--nth': at }}>
          {text}
        </b>
      ))}
    </div>
  );
}

function FightDie({ run, fight }: { run: Run; fight: Fight }): VNode | null {
  const { phase, roll, choice } = fight;
  if (!roll || fight.until === null) return null;
  const mine = phase.startsWith('player');
  const rollMs = phase.endsWith('attack') ? 0 : (0.65 * ANIMATION_MS[phase]!) / run.pace;
  const caption = mine && choice === 'flee' ? undefined : t.fight.bands[bandOf(roll.value).name];
  return <Die key={mine} value={roll.value} rollMs={rollMs} caption={caption} />;
}

function artOf({ legacy }: Run, { id, turnedIn }: Fight): string {
  if (id === 'revenant' && legacy.ghost) return legacy.ghost.picture;
  return turnedIn && isBoss(id) ? secondPhaseArt(id) : MONSTER_ART[id];
}

function sceneryOf({ scene }: Run): string | null {
  if (scene.phase === 'boon' || scene.phase === 'spoils') return eventArt('chest');
  if (scene.phase === 'rest' || scene.phase === 'trader' || scene.phase === 'path')
    return SCENERY[scene.phase];
  if (scene.phase === 'event-result' && scene.picture) return scene.picture;
  return 'event' in scene ? eventArt(scene.event) : null;
}

/** The hero in the zone's landscape, facing whatever the day has brought. */
export function Stage({ run }: { run: Run }): VNode {
  const { hero, scene } = run;
  const fight = isFight(scene) ? scene : null;
  const boss = scene.phase === 'path' && scene.paths.find(({ kind }) => kind === 'boss');
  const looming = boss && 'monster' in boss && MONSTER_ART[boss.monster];
  const scenery = looming || sceneryOf(run);
  const fighting = fight && (fight.until !== null || fight.phase === 'player_turn');
  return (
    <div
      class={classes(
        'sv-stage',
        freshLines(run).some((line) => isHeavyHit(line) || line.kind === 'turned') && 'sv-quake',
      )}
    >
      <Backdrop zone={zoneOn(run.day).id} />
      <div class="sv-plates">
        <Plate name={t.level({ level: hero.level })} fighter={hero}>
          <Meter
            art={ICONS.maxMana}
            label={t.amounts.mana}
            value={hero.mana}
            max={statOf(hero, 'maxMana')}
            tone="accent"
          />
          {fighting ? (
            <Meter
              art={ICONS.speed}
              label={t.fight.momentum}
              value={Math.min(100, hero.momentum)}
              max={100}
              tone="warning"
              text={hero.momentum >= 100 ? '2×' : formatPercent(hero.momentum / 100)}
            />
          ) : (
            <Meter
              art={ICONS.xp}
              label={t.amounts.xp}
              value={Math.min(hero.xp, xpToNext(hero.level))}
              max={xpToNext(hero.level)}
              tone="brand"
            />
          )}
        </Plate>
        {fighting && <Plate name={content.monsters[fight.id].name} fighter={fight.monster} />}
      </div>
      <Actor run={run} side="hero" art={hero.picture} />
      {fight && (
        <Actor
          run={run}
          side="monster"
          art={artOf(run, fight)}
          size={fight.kind === 'ghost' ? 'spectre' : MONSTERS[fight.id].size}
        />
      )}
      {scenery && (
        <Actor run={run} side="monster" art={scenery} size={looming ? 'huge' : 'scenery'} />
      )}
      {fight && <FightDie run={run} fight={fight} />}
      {scene.phase === 'event-result' && (
        <Die value={scene.roll.value} rollMs={CHECK_MS / run.pace} />
      )}
    </div>
  );
}
