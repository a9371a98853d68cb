import { isNightOver } from './room/party';
import { Button } from '../../ui';
import type { InRoom } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import type { RoomContext } from '../../shell/visit/context';
import { strings as entry } from './entry/strings';
import { planning } from './plan/planning';
import { TeamChoice, TeamMark } from './plan/teams';
import { strings } from './wording/strings';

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
          {entry().name}
        </Button>
      ),
    memberMark: ({ member }) => member.team !== null && <TeamMark team={member.team} />,
    memberControls({ context, member }) {
      const mayChoose =
        context.runsGames || (member.id === context.me && context.room.party?.played === 0);
      return member.team !== null && mayChoose && <TeamChoice context={context} member={member} />;
    },
    stopButtons({ context, confirm }) {
      const t = strings();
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
  refusals: () => strings().refusals,
  title: (context) => isFinale(context) && entry().name,
  lobbyMusic: (context) => isFinale(context) && 'finale',
  keepsScore: (room) => room.party !== null,
  isBetweenGames: (room) => !!room.party?.played,
};
