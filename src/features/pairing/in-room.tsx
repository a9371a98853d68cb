import { lacksBroker } from '../../room/platform/link';
import { Icon } from '../../ui';
import type { InRoom } from '../../shell/feature';
import { canPair, PairButton } from './PairButton';
import { t } from './entry/messages';

export const inRoom: InRoom = {
  linksWithoutServer: canPair,
  slots: {
    inviteButtons: ({ context: { role, session, listing } }) =>
      role === 'host' && (
        <PairButton session={session} isUrgent={listing !== 'listed' && listing !== 'pending'} />
      ),
    otherWaysIn: () => (
      <a class="btn btn-action" href="#/pair">
        <Icon name="qr" />
        {t.name}
      </a>
    ),
    remedies({ session, state: { status, listing, room, policy, isOpener } }) {
      const isSearching = room?.pause === 'looking' || room?.pause === 'gathering';
      const helps =
        'failure' in status ? lacksBroker(status.failure) : isSearching && lacksBroker(listing);
      if (!helps || !canPair(room)) return null;
      // Where only the opener may host, a link is of use only between that device and another.
      const isAmongPeers = policy.hosts === 'anyone';
      return (
        <>
          {(isAmongPeers || isOpener) && <PairButton session={session} isUrgent={false} />}
          {(isAmongPeers || !isOpener) && (
            <a class="btn btn-sm" href="#/pair">
              {t.name}
            </a>
          )}
        </>
      );
    },
  },
};
