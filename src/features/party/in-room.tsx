import { isNightOver } from './room/party';
import { Button } from '../../ui';
import type { InRoom } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import type { RoomContext } from '../../shell/visit/context';
import { planning } from './plan/planning';
import { TeamChoice, TeamMark } from './plan/teams';
import { t as entryText } from './entry/messages';
import { t } from './messages';

const night = () => import('./show/night');
const Finale = lazy(async () => (await night()).Finale, 'part');
const PartyCard = lazy(async () => (await night()).PartyCard, 'part');
const PartyTable = lazy(async () => (await night()).PartyTable, 'part');
const Planner = lazy(async () => (await night()).Planner, 'part');
const TitleCard = lazy(async () => (await night()).TitleCard, 'part');

const isFinale = ({ match, room }: RoomContext): boolean => !match && isNightOver(room.party);

export const inRoom: InRoom = {
  slots: {
    overlay: ({ context }) =>
      !context.match && context.runsGames && planning.value && <Planner context={context} />,
    lobby: ({ context }) => isFinale(context) && <Finale context={context} />,
    standings: ({ context }) => context.room.party && <PartyCard context={context} />,
    intro: ({ context }) => <TitleCard context={context} />,
    pause: ({ context }) =>
      !!context.room.party?.standings.length && <PartyTable context={context} />,
    gameButtons: ({ context }) =>
      !context.room.party && (
        <Button size="sm" icon="trophy" onClick={() => (planning.value = true)}>
          {entryText.name}
        </Button>
      ),
    memberMark: ({ member }) => member.team !== null && <TeamMark team={member.team} />,
    memberControls({ context, member }) {
      const mayChoose =
        context.runsGames || (member.id === context.me && context.room.party?.played === 0);
      return member.team !== null && mayChoose && <TeamChoice context={context} member={member} />;
    },
    stopButtons({ context, confirm }) {
      const skip = (): void =>
        confirm({
          action: t.skipGame,
          question: t.skipGameQuestion,
          warning: t.skipGameWarning,
          onConfirm: () => context.ask({ type: 'skip-game' }),
        });
      return (
        context.room.party && (
          <Button icon="skip" onClick={skip}>
            {t.skipGame}
          </Button>
        )
      );
    },
  },
  refusals: () => t.refusals,
  title: (context) => isFinale(context) && entryText.name,
  lobbyMusic: (context) => isFinale(context) && 'finale',
  keepsScore: (room) => room.party !== null,
  gamesToCome: ({ party }) =>
    !!party && !isNightOver(party) && party.playlist.slice(party.played + 1),
  isBetweenGames: (room) => !!room.party?.played,
};
