import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CONTRIBUTION_LENGTH, MAX_CONTRIBUTIONS } from '../../room/model/limits';
import { Button, Card, defineStrings, playSound, TextField } from '../../ui';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';

const strings = defineStrings({
  en: {
    title: 'Prompts by the players',
    label: 'Write something to draw',
    add: 'Add',
    takeOut: 'Take mine out',
    inAll: (all: number) => `${all} in the hat`,
    mine: (own: number) => `, ${own} of ${MAX_CONTRIBUTIONS} from you. Nobody else can see them.`,
  },
  de: {
    title: 'Vorgaben der Spieler',
    label: 'Schreib etwas zum Malen',
    add: 'Dazu',
    takeOut: 'Meine herausnehmen',
    inAll: (all) => `${all} im Hut`,
    mine: (own) => `, ${own} von ${MAX_CONTRIBUTIONS} von dir. Niemand sonst sieht sie.`,
  },
});

/** Where everyone writes prompts for the next game, if its settings ask for that. */
export function Contribute({ context }: RoomProps): VNode | null {
  const t = strings();
  const { mode, settings, contributed } = context.room;
  const [text, setText] = useState('');
  const setting = modeIfLoaded(mode)?.mode.writing?.lobbyToggle;
  if (!setting || !settings?.[setting]) return null;
  const own = contributed[context.me!] ?? 0;
  const all = Object.values(contributed).reduce((sum, count) => sum + count, 0);
  if (context.tv) return <p class="small">{`${t.title}: ${t.inAll(all)}`}</p>;
  async function add(): Promise<void> {
    setText('');
    if (await context.ask({ type: 'contribute', text })) setText((typed) => typed || text);
    else playSound('pop');
  }
  return (
    <Card class="contribute" title={t.title}>
      <div class="field-row" hidden={own >= MAX_CONTRIBUTIONS}>
        <TextField
          label={t.label}
          maxLength={MAX_CONTRIBUTION_LENGTH}
          value={text}
          onValue={setText}
          onEnter={add}
        />
        <Button variant="action" disabled={!text.trim()} onClick={add}>
          {t.add}
        </Button>
      </div>
      <p class="small" role="status">
        {t.inAll(all) + t.mine(own)}
      </p>
      {own > 0 && (
        <Button
          size="sm"
          icon="trash"
          onClick={() => context.ask({ type: 'contribute', text: null })}
        >
          {t.takeOut}
        </Button>
      )}
    </Card>
  );
}
