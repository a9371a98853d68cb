import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE, findMode } from '../../modes/catalogue';
import { Button, Card, say } from '../../ui';
import { ModeTile } from '../ModeTile';
import { Broken } from '../Notice';
import { planning } from '../../features/party/plan/planning';
import { HowTo, isNewTo } from '../match/HowTo';
import { modeIfLoaded, modeOnDemand } from '../modes';
import type { SeatProps } from '../session/seat';
import { common } from '../strings';
import { Contribute } from './Contribute';
import { ModePicker } from './ModePicker';
import { strings } from './strings';
import { updateNote } from './versions';

/** The game that comes next, explained to those who have not played it. */
export function Game({ seat }: SeatProps): VNode {
  const t = strings();
  const { mode } = seat.room;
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
      {ui && (seat.tv || isNewTo(mode)) && <HowTo ui={ui} />}
      {seat.tv && <Contribute seat={seat} />}
      {seat.runsGames && (
        <div class="button-row">
          <Button size="sm" icon="refresh" onClick={() => setPicking(true)}>
            {t.changeGame}
          </Button>
          {cup && (
            <Button
              size="sm"
              icon="people"
              onClick={() => seat.ask({ type: 'mode', mode: cup.id })}
            >
              {say(cup.name)}
            </Button>
          )}
          {!seat.room.party && (
            <Button size="sm" icon="trophy" onClick={() => (planning.value = true)}>
              {common().partyNight}
            </Button>
          )}
        </div>
      )}
      {picking && (
        <ModePicker
          current={mode}
          noteOn={(id) => updateNote(seat, id)}
          onPick={(picked) => seat.ask({ type: 'mode', mode: picked })}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}
