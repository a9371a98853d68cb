import type { VNode } from 'preact';
import { Icon } from '../../../ui';
import type { PlayedRound } from '../rounds';
import { Art } from './parts';
import type { Rival } from './props';

interface TalkProps {
  tip: string | null;
  rival?: Rival;
  lastRound?: PlayedRound;
}

/** A strip of its own for the lesson's tips and a rival's words, so that they cover nothing. */
export function Talk({ tip, rival, lastRound }: TalkProps): VNode | null {
  const text = tip ?? rival?.says(lastRound?.events ?? []);
  if (!text) return null;
  return (
    <div class="wheels-talk" data-tip={!!tip} role="status">
      {rival ? <Art art={rival.face} size={42} /> : <Icon name="help" />}
      <p key={text}>{text}</p>
    </div>
  );
}
