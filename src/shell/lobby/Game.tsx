import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE, findMode } from '../../modes/catalogue';
import { Button, Card } from '../../ui';
import { ModeTile } from '../modes/ModeTile';
import { Broken } from '../page/Notice';
import { HowTo, isNewTo } from '../modes/HowTo';
import { modeIfLoaded, modeOnDemand } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { Contribute } from './Contribute';
import { ModePicker } from './ModePicker';
import { updateNote } from './versions';
import { modeName } from '../modes/names';
import { t } from './messages';

/** The game that comes next, explained to those who have not played it. */
export function Game({ context }: RoomProps): VNode {
  const { mode } = context.room;
  const [picking, setPicking] = useState(false);
  const card = findMode(mode)?.card;
  const ui = modeIfLoaded(mode)?.ui;
  const cup = CATALOGUE.find((entry) => entry.card.cupOf === mode)?.card;
  return (
    <Card class="game">
      {card && (
        <div key={mode} class="mode-tile">
          <ModeTile card={card} />
        </div>
      )}
      {card && modeOnDemand(mode) === 'failed' && <Broken cause="load" />}
      {ui && (context.tv || isNewTo(mode)) && <HowTo ui={ui} />}
      {context.tv && <Contribute context={context} />}
      {context.runsGames && (
        <div class="button-row">
          <Button size="sm" icon="refresh" onClick={() => setPicking(true)}>
            {t.changeGame}
          </Button>
          {cup && (
            <Button
              size="sm"
              icon="people"
              onClick={() => context.ask({ type: 'mode', mode: cup.id })}
            >
              {modeName(cup.id)}
            </Button>
          )}
          <Slot name="gameButtons" context={context} />
        </div>
      )}
      {picking && (
        <ModePicker
          current={mode}
          noteOn={(id) => updateNote(context, id)}
          onPick={(picked) => context.ask({ type: 'mode', mode: picked })}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}
