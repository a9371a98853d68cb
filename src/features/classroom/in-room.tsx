import type { JoinFailure, SessionState } from '../../room';
import type { InRoom, Interruption } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { modeIfLoaded } from '../../shell/modes/modes';
import { isLent } from './pupils/enrolments';
import { t } from './messages';

const Enrolment = lazy(async () => (await import('./classes/Enrolment')).Enrolment, 'part');
const TeacherPanel = lazy(
  async () => (await import('./classes/TeacherPanel')).TeacherPanel,
  'part',
);
const ShareButton = lazy(async () => (await import('./classes/SharedNames')).ShareButton, 'part');
const Handout = lazy(async () => (await import('./homework/Handout')).Handout, 'part');
const ReportButton = lazy(
  async () => (await import('./reports/ReportButton')).ReportButton,
  'part',
);

/** The broker is among them, since the teacher's laptop may be the broker too. */
const MAY_BE_AWAY: JoinFailure[] = ['no-room', 'unreachable', 'broker-down'];

const isLesson = ({ policy }: SessionState): boolean => policy.hosts === 'opener';

function interruption(state: SessionState): Interruption | false {
  const { status, room, listing } = state;
  const look = { icon: 'pause', tone: 'accent' } as const;
  if ('failure' in status) {
    // A pupil waits for the teacher, unless the fault is known to lie elsewhere.
    const mayBeAway = !status.failure || MAY_BE_AWAY.includes(status.failure);
    const waits = isLesson(state) && !state.isOpener && mayBeAway;
    return waits && { ...look, name: 'teacher-away', title: t.teacherAway, text: t.lessonWaits };
  }
  if (status.is !== 'in' || room?.pause !== 'gathering') return false;
  const forTeacher = listing === 'offline' ? t.teacherOffline : t.phonesAway;
  const text = state.role === 'host' ? forTeacher : t.classmatesAway;
  return { ...look, name: 'gathering', title: t.gathering, text };
}

export const inRoom: InRoom = {
  slots: {
    overlay: ({ context }) => (
      <>
        {context.room.class && !context.tv && <Enrolment context={context} />}
        {context.handout && <Handout context={context} />}
      </>
    ),
    abovePlayers: ({ context }) =>
      context.room.class && !context.tv && <ShareButton context={context} />,
    ownerButtons: ({ context }) => context.room.class && <TeacherPanel context={context} />,
    // Only the device that opened the room is sent reports.
    resultButtons({ context }) {
      const match = context.isOpener ? (context.match ?? context.room.lastMatch) : null;
      if (!match?.id || !modeIfLoaded(match.mode)?.mode.report) return null;
      return <ReportButton key={match.id} matchId={match.id} />;
    },
  },
  onChange(session, { deliveries }, before) {
    if (deliveries === before.deliveries) return;
    import('./reports/store-deliveries')
      .then(({ storeDeliveries }) => storeDeliveries(session))
      .catch(console.error);
  },
  refusals: () => t.refusals,
  interruption,
  leaveWarning: (state) => isLesson(state) && state.isOpener && t.leaveClassWarning,
  switchWarning: (state) => isLesson(state) && { title: t.lessonTitle, text: t.lessonText },
  assignsNames: (room) => !!room.class,
  isDeviceLent: isLent,
};
