import { Card, Toggle } from '../../ui';
import type { InRoom } from '../../shell/feature';
import { Chat, ChatTicker, showsChatCard } from './Chat';
import { ReactButton, RisingReactions } from './Reactions';
import { t } from './messages';

export const inRoom: InRoom = {
  slots: {
    topBar: ({ context }) => !context.tv && <ReactButton context={context} />,
    belowGame: ({ context }) =>
      context.room.options.chat && (
        <Card class="chat-card">
          <Chat context={context} />
        </Card>
      ),
    roomOptions: ({ context }) => (
      <Toggle
        label={t.chat}
        checked={context.room.options.chat}
        onValue={(chat) => context.ask({ type: 'options', options: { chat } })}
      />
    ),
    overlay: ({ context }) => (
      <>
        {!showsChatCard(context) && <ChatTicker context={context} />}
        <RisingReactions context={context} />
      </>
    ),
  },
  refusals: () => t.refusals,
};
