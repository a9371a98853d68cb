import { withDefaults, type Mode, type SettingValues } from '../../../engine';
import type { Session } from '../../../room';
import { schoolClasses, type SchoolClass } from '../shelves/classes';
import { lists as listShelf, listToOpen, loadLists, type WordList } from '../../../storage/lists';
import { loadMode } from '../../../shell/modes/modes';
import { rememberSettings } from '../../../shell/modes/usual-settings';
import { navigate } from '../../../shell/address/route';
import { addressOf, type Visit } from '../../../shell/visit/visit';
import { shortRoster } from '../pupils/pupils';

export const LESSON_MODE = 'word-lesson';
const PROJECTOR_MODE = 'word-projector';
const LISTS_ASKED_FOR = 200;

/** The class's lists that still exist, in the class's order. */
export const listsOf = (of: Pick<SchoolClass, 'lists'>, all: WordList[]): WordList[] =>
  of.lists.flatMap((id) => all.find((list) => list.id === id) ?? []);

/** Gives every setting a value, or this device's last choices elsewhere would fill the gaps. */
export const settingsOf = (of: Pick<SchoolClass, 'settings'>, mode: Mode): SettingValues =>
  withDefaults(mode.settings, of.settings);

/** The class as it is stored, since its page may be a change behind. */
async function latest(shown: SchoolClass): Promise<SchoolClass> {
  const [stored, { mode }] = await Promise.all([
    schoolClasses.atHand.value(shown.id),
    loadMode(LESSON_MODE),
  ]);
  const of = stored ?? shown;
  return { ...of, settings: settingsOf(of, mode) };
}

const attach = (session: Session, list: WordList | undefined): Promise<unknown> =>
  session.command({ type: 'attach', attachment: list ? { label: list.name, data: list } : null });

const tellExtraTime = (session: Session, { roster }: SchoolClass): Promise<unknown> =>
  session.command({
    type: 'extra-time',
    factors: roster.flatMap(({ id, extraTime }) => (extraTime ? [[id, extraTime]] : [])),
  });

/** A room whose code turns out to be taken begins anew, so this is done for each code. */
function prepareRoom(session: Session, of: SchoolClass, list: WordList | undefined): void {
  let preparedCode = '';
  const stop = session.subscribe(({ status, code, listing }) => {
    if (status.is !== 'in') return;
    if (listing === 'listed') stop();
    if (code === preparedCode) return;
    preparedCode = code;
    void schoolClasses.update(of.id, (old) => old && { ...old, room: code });
    void tellExtraTime(session, of);
    if (list) void attach(session, list);
  });
}

/** Opens the big screen's room for this class. */
export async function startLesson(shown: SchoolClass, list: WordList | undefined): Promise<void> {
  const [{ openRoom }, all, of] = await Promise.all([
    import('../../../shell/session/enter'),
    loadLists(listShelf.atHand),
    latest(shown),
  ]);
  const { id, name, roster, settings } = of;
  // Homework may have been shared from any list, not only from the class's.
  const lists = [...new Set([...listsOf(of, all), ...all])].slice(0, LISTS_ASKED_FOR);
  const visit = await openRoom('tv', LESSON_MODE, {
    settings,
    carriedSettings: settings,
    class: { id, name, roster: shortRoster(roster), lists: lists.map((one) => one.id) },
  });
  if (visit) prepareRoom(visit.session, of, list);
}

/** Opens a lesson without pupils' devices, with the class's usual settings. */
export async function startOnProjector(
  shown: SchoolClass,
  list: WordList | undefined,
): Promise<void> {
  rememberSettings(PROJECTOR_MODE, (await latest(shown)).settings);
  listToOpen.value = list ? { id: list.id, study: false } : null;
  navigate(`#/new/${PROJECTOR_MODE}/menu`);
}

/** Goes back to the class's open room. Between games, it takes on what the class's page shows. */
export async function returnToLesson(
  visit: Visit,
  shown: SchoolClass,
  list: WordList | undefined,
): Promise<void> {
  const of = await latest(shown);
  const { session } = visit;
  if (!session.state.match) {
    void tellExtraTime(session, of);
    void session.command({ type: 'mode', mode: LESSON_MODE });
    void session.command({ type: 'settings', settings: of.settings });
    void attach(session, list);
  }
  navigate(addressOf(visit));
}
