import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Icon, reducedMotion } from '../../../ui';
import { countOf, FACES_PER_WHEEL, givesXp, symbolOf, WHEELS, type Panel } from '../panels';
import { CROWN, STAR, SYMBOL_ART } from './art';
import { Art } from './parts';
import { playSettle } from './sounds';
import { t } from './messages';
import './drums.css';

const FACE_DEGREES = 360 / FACES_PER_WHEEL;
const FIRST_STOP_MS = 600;
const CASCADE_MS = 80;
export const SPIN_MS = FIRST_STOP_MS + CASCADE_MS * (WHEELS.length - 1);

const turned = (degrees: number): string => `rotateX(${degrees}deg)`;

/** Pulls back, runs, overshoots and settles, each wheel a little after the one before. */
function roll(barrel: HTMLElement, from: number, to: number, wheel: number): Animation {
  const start = from * FACE_DEGREES + 360 * (2 + Math.floor(wheel / 2));
  const end = to * FACE_DEGREES;
  const duration = FIRST_STOP_MS + wheel * CASCADE_MS;
  return barrel.animate(
    [
      { transform: turned(start), easing: 'ease-out' },
      { transform: turned(start + 16), offset: 130 / duration, easing: 'cubic-bezier(.4,0,.7,.9)' },
      { transform: turned(end - 13), offset: 1 - 150 / duration, easing: 'ease-in-out' },
      { transform: turned(end + 4), offset: 1 - 60 / duration },
      { transform: turned(end) },
    ],
    duration,
  );
}

function panelName(panel: Panel): string {
  const name =
    countOf(panel) === 2
      ? t.symbolCount({ count: 2, symbols: t.symbols[symbolOf(panel)] })
      : t.symbol[symbolOf(panel)];
  return givesXp(panel) ? `${name}, ${t.gain({ amount: 1, what: t.xp })}` : name;
}

interface BarrelProps {
  wheel: number;
  /** Null while the panels are hidden. */
  face: number | null;
  spins: number;
  isLocked: boolean;
}

function Barrel({ wheel, face, spins, isLocked }: BarrelProps): VNode {
  const barrel = useRef<HTMLSpanElement>(null);
  const last = useRef({ face, spins });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { face, spins };
    if (spins <= before.spins || face === null || isLocked || reducedMotion.peek()) return;
    roll(barrel.current!, before.face ?? 0, face, wheel).onfinish = () => playSettle(wheel);
  }, [spins, face]);
  // A spin only turns the barrel.
  const faces = useMemo(
    () =>
      WHEELS[wheel]!.map((panel, index) => (
        <span
          key={index}
          class="wheels-face"
          data-xp={face !== null && givesXp(panel)}
          data-hidden={face === null}
          style={{ '--turn': `${-index * FACE_DEGREES}deg` }}
        >
          {face === null && <Art art={CROWN} size={18} />}
          {face !== null &&
            Array.from({ length: countOf(panel) }, () => (
              <Art art={SYMBOL_ART[symbolOf(panel)]} size={18} />
            ))}
          {face !== null && givesXp(panel) && <Art art={STAR} size={12} class="wheels-star" />}
        </span>
      )),
    [face === null],
  );
  return (
    <span class="wheels-window" aria-hidden="true">
      <span
        ref={barrel}
        class="wheels-barrel"
        style={{ transform: turned((face ?? 0) * FACE_DEGREES) }}
      >
        {faces}
      </span>
    </span>
  );
}

export interface DrumsProps {
  label: string;
  faces: readonly number[] | null;
  /** Whenever this rises, the free drums spin. */
  spins: number;
  locks?: readonly boolean[];
  /** Covered drums keep turning while their player is busy. */
  isIdling?: boolean;
  /** Picks out the panels that the present event comes from. */
  lights?(panel: Panel): boolean;
  /** Makes the drums buttons. */
  toggle?(wheel: number): void;
  canToggle?: boolean;
}

export function Drums(props: DrumsProps): VNode {
  const { faces, spins, locks, lights, toggle, canToggle } = props;
  return (
    <div class="wheels-drums" role="group" aria-label={props.label} data-idling={!!props.isIdling}>
      {WHEELS.map((panels, wheel) => {
        const face = faces?.[wheel] ?? null;
        const panel = face === null ? null : panels[face]!;
        const isLocked = !!locks?.[wheel];
        const shared = {
          class: 'wheels-drum',
          'aria-label': `${t.wheel({ wheel: wheel + 1 })}: ${panel ? panelName(panel) : t.hidden}`,
          'data-lit': !!panel && !!lights?.(panel),
          style: { '--wheel': wheel },
        };
        const barrel = <Barrel wheel={wheel} face={face} spins={spins} isLocked={isLocked} />;
        if (!toggle)
          return (
            <div key={wheel} role="img" {...shared}>
              {barrel}
            </div>
          );
        return (
          <button
            key={wheel}
            type="button"
            {...shared}
            aria-pressed={isLocked}
            aria-disabled={!canToggle}
            aria-keyshortcuts={String(wheel + 1)}
            onClick={() => toggle(wheel)}
          >
            {barrel}
            <span class="wheels-latch" data-key={wheel + 1}>
              {isLocked && <Icon name="lock" />}
            </span>
          </button>
        );
      })}
    </div>
  );
}
