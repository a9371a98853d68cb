import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ChatLine } from './room/lines';
import { MAX_CHAT_LENGTH } from './room/lines';
import { Button, Icon, isHidden, PlayerName, playSound, TextField } from '../../ui';
import type { RoomContext, RoomProps } from '../../shell/visit/context';
import { fillsOf } from '../../shell/feature';
import { t } from './messages';
import './chat.css';

const TICKER = { lines: 2, ms: 5000 };

/** Outlives the field, which goes when a match begins or ends. */
const draft = signal('');

/** Only the usual lobby has the chat on its page. */
export const showsChatCard = (context: RoomContext): boolean =>
  !context.match && fillsOf('lobby', { context }).length === 0;

/** Oldest first, without those that this device has muted. */
const linesOf = ({ room, match }: RoomContext): ChatLine[] =>
  [...Object.values(room.chat), ...(match?.whispers ?? [])]
    .filter((line) => !isHidden(line.seat))
    .sort((a, b) => a.n - b.n);

const Line = ({ context, line }: RoomProps & { line: ChatLine }): VNode => (
  <p class="chat-line">
    <PlayerName avatar player={context.player(line.seat)} />{' '}
    {!(line.n in context.room.chat) && <Icon name="lock" label={t.whisper} />}{' '}
    <bdi>{line.text}</bdi>
  </p>
);

export function Chat({ context }: RoomProps): VNode {
  const lines = linesOf(context);
  async function send(): Promise<void> {
    const text = draft.value;
    if (!text.trim()) return;
    draft.value = '';
    if (await context.ask({ type: 'say', text })) draft.value ||= text;
  }
  return (
    <div class="chat">
      <div class="chat-log" role="log" aria-label={t.chat} tabIndex={0} hidden={lines.length === 0}>
        <div>
          {lines.map((line) => (
            <Line key={line.n} context={context} line={line} />
          ))}
        </div>
      </div>
      <div class="field-row">
        <TextField
          hideLabel
          label={t.say}
          placeholder={t.say}
          enterKeyHint="send"
          maxLength={MAX_CHAT_LENGTH}
          value={draft.value}
          onValue={(text) => (draft.value = text)}
          onEnter={send}
        />
        <Button variant="action" icon="chat" label={t.send} onClick={send} />
      </div>
    </div>
  );
}

/** Shows new lines for a moment where there is no room for the chat. It never takes a tap. */
export function ChatTicker({ context }: RoomProps): VNode {
  const lines = linesOf(context);
  const newest = lines.at(-1)?.n ?? -1;
  const [readUpTo, setReadUpTo] = useState(newest);
  useEffect(() => {
    if (newest <= readUpTo) return;
    playSound('pop');
    setTimeout(() => setReadUpTo((read) => Math.max(read, newest)), TICKER.ms);
  }, [newest]);
  return (
    <div class="chat-ticker" aria-live="polite">
      {lines
        .filter(({ n }) => n > readUpTo)
        .slice(-TICKER.lines)
        .map((line) => (
          <Line key={line.n} context={context} line={line} />
        ))}
    </div>
  );
}
