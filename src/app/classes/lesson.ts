import type { Session } from '../../room';
import { schoolClasses, type SchoolClass } from '../../storage/classes';
import { lists as listShelf, loadLists, type WordList } from '../../storage/lists';

export const LESSON_MODE = 'word-lesson';
const LISTS_ASKED_FOR = 200;

/** Those of its lists that still exist, in its order. */
export const listsOf = (of: Pick<SchoolClass, 'lists'>, all: WordList[]): WordList[] =>
  of.lists.flatMap((id) => all.find((list) => list.id === id) ?? []);

/** A room whose code turns out to be taken begins anew, so this is done for each code. */
function furnish(session: Session, classId: string, list: WordList | undefined): void {
  let furnished = '';
  const stop = session.subscribe(({ status, code, listing }) => {
    if (status.is !== 'in') return;
    if (listing === 'listed') stop();
    if (code === furnished) return;
    furnished = code;
    void schoolClasses.update(classId, (old) => old && { ...old, room: code });
    if (list)
      void session.command({ type: 'attach', attachment: { label: list.name, data: list } });
  });
}

/** Opens the big screen's room for this class. */
export async function startLesson(of: SchoolClass, list: WordList | undefined): Promise<void> {
  const [{ openRoom }, all] = await Promise.all([
    import('../play/enter'),
    loadLists(listShelf.atHand),
  ]);
  const { id, name, roster, settings } = of;
  // Homework may have been shared from any list, not only from the class's.
  const lists = [...new Set([...listsOf(of, all), ...all])].slice(0, LISTS_ASKED_FOR);
  const visit = await openRoom('tv', LESSON_MODE, {
    settings,
    carriedSettings: settings,
    class: { id, name, roster, lists: lists.map((one) => one.id) },
  });
  if (visit) furnish(visit.session, id, list);
}
