import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon, nameOf, playSound } from '../../../ui';
import { PixelCanvas } from '../../../ui/drawing/PixelCanvas';
import type { Touch } from '../../../ui/drawing/useStroke';
import type { RefusalMessages } from '../../screens';
import { cellsIn, colourOf, inkFor, LAPS, pictureOf, type TurnRefusal, type Turns } from '..';
import { Easel, visible } from './Easel';
import { t } from './messages';
import { Stage, type StageProps } from './Stage';

type TurnProps = Pick<StageProps, 'screen' | 'label' | 'foot'>;

export const turnRefusals = (): RefusalMessages<TurnRefusal> => ({
  ...t.refusals,
  'not-asked': 'silent',
});

export const announceTurn = ({ strokes }: Turns, me: number | null): string =>
  strokes.at(-1)!.seat === me ? t.announce.own : t.announce.other;

/** The drawer paints, and everyone else sees each cell arrive. */
export function Turn(props: TurnProps): VNode {
  const { view, me, player } = props.screen;
  const { strokes, cast } = view;
  const { seat, cells } = strokes.at(-1)!;
  useEffect(() => playSound(seat === me ? 'go' : 'pop'), [strokes.length]);
  useEffect(() => void (seat !== me && cells.length > 0 && playSound('paint')), [cells.length]);
  if (seat === me) return <OwnTurn key={strokes.length} {...props} />;
  const lap = <p>{t.lap({ lap: Math.ceil(strokes.length / cast.length), laps: LAPS })}</p>;
  return (
    <Stage
      {...props}
      isLive
      heading={t.draws({ name: nameOf(player(seat)) })}
      timer="quiet"
      lit={seat}
      noteOn={(other) => other === seat && <Icon name="pencil" />}
      foot={
        <>
          {props.foot}
          {lap}
        </>
      }
    >
      <Easel view={view} />
    </Stage>
  );
}

function OwnTurn(props: TurnProps): VNode {
  const { view, send } = props.screen;
  const earlier = view.strokes.slice(0, -1);
  const { seat, cells: sent } = view.strokes.at(-1)!;
  const [cells, setCells] = useState(sent);
  // Several touches can arrive between two renders.
  const latest = useRef(cells);
  const change = (next: number[], isDone = false): void => {
    setCells((latest.current = next));
    void send({ type: 'paint', cells: next, isDone });
  };
  const reach = ({ cells: touched, erase }: Touch): number[] => {
    const own = latest.current;
    const free = touched.filter(
      (cell) => !cellsIn(earlier).includes(cell) && own.includes(cell) === erase,
    );
    const reached = erase ? free : free.slice(0, inkFor(view) - own.length);
    latest.current = erase ? own.filter((cell) => !reached.includes(cell)) : [...own, ...reached];
    return reached;
  };
  const foot = (
    <>
      {props.foot}
      <Button
        icon="back"
        label={t.undo}
        data-repeats
        disabled={cells.length === 0}
        onClick={() => change(cells.slice(0, -1))}
      />
      <Button variant="primary" disabled={cells.length === 0} onClick={() => change(cells, true)}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Stage
      {...props}
      isLive
      heading={t.yourTurn({ left: inkFor(view) - cells.length })}
      timer="urgent"
      // The canvas needs the room.
      seats={[seat]}
      lit={seat}
      foot={foot}
    >
      <PixelCanvas
        marked
        picture={pictureOf(view, [...visible(earlier), { seat, cells }])}
        colour={colourOf(seat, view)}
        reach={reach}
        onChange={() => change(latest.current)}
      />
    </Stage>
  );
}
