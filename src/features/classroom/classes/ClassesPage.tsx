import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH } from '../../../room/model/names';
import { requestPersistence } from '../../../storage';
import { loadClasses, schoolClasses } from '../shelves/classes';
import { loadReports } from '../shelves/reports';
import { newListId } from '../../../storage/lists';
import { Button, Card, Icon, TextField, toast } from '../../../ui';
import { fragmentIn } from '../../lists/sharing/links';
import { NotFound } from '../../../shell/page/Notice';
import { Page } from '../../../shell/page/Page';
import { ClassReport } from '../reports/ClassReport';
import { GameReport } from '../reports/GameReport';
import { Games } from '../reports/parts';
import { PupilReport } from '../reports/PupilReport';
import { navigate, route } from '../../../shell/address/route';
import { PendingPage, Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { Slot } from '../../../shell/feature';
import { ClassPage } from './ClassPage';
import type { ClassProps } from './class-props';
import { useRosterInput } from './RosterInput';
import { saveClassFile } from './save-class';
import { t } from './messages';
import { t as listText } from '../../lists/sharing/messages';
import '../../lists/editing/import.css';
import './classes.css';

/** `#/classes`, and under it `<class>`, `<class>/report`, `<class>/<pupil>` and `game/<match>`. */
export function ClassesPage(): VNode {
  const { id, detail } = route.value;
  useEffect(() => void scrollTo(0, 0), [id, detail]);
  if (id === '') return <Overview />;
  if (id === 'game') return <GameReport key={detail} id={detail} />;
  return <OneClass key={`${id}/${detail}`} id={id} detail={detail} />;
}

function OneClass({ id, detail }: { id: string; detail: string }): VNode {
  const [reading, reload, isUnread] = useLoaded(() => schoolClasses.get(id));
  if (reading?.status !== 'ok') return reading ? <NotFound /> : <PendingPage isUnread={isUnread} />;
  const of = reading.value;
  const save: ClassProps['save'] = async (change) => {
    const isSaved =
      !change ||
      (await schoolClasses.update(
        id,
        (old) => old && { ...old, ...(typeof change === 'function' ? change(old) : change) },
      ));
    if (!isSaved) toast(listText.notSaved, 'error');
    reload();
  };
  if (detail === '') return <ClassPage of={of} save={save} />;
  return detail === 'report' ? <ClassReport of={of} /> : <PupilReport of={of} id={detail} />;
}

function Overview(): VNode {
  const [classes = [], , isUnread] = useLoaded(loadClasses);
  const [others = []] = useLoaded(() => loadReports(null));
  const [pasted, setPasted] = useState('');
  function paste(text: string): void {
    const fragment = fragmentIn(text);
    if (fragment) navigate(fragment);
    else setPasted(text);
  }
  return (
    <Page title={t.classes} class="page-narrow">
      <p class="muted">{t.intro}</p>
      {isUnread && <Unread />}
      {classes.length > 0 && (
        <Card>
          {classes.map(({ id, name, roster }) => (
            <a key={id} class="btn btn-action" href={`#/classes/${id}`}>
              <Icon name="people" />
              <bdi>{name}</bdi> <small>{t.pupilCount({ count: roster.length })}</small>
            </a>
          ))}
          <TextField
            label={t.pasteLink}
            value={pasted}
            error={pasted && t.noLink}
            onValue={paste}
          />
        </Card>
      )}
      <NewClass />
      {others.length > 0 && <Games title={t.otherGames} reports={others} />}
      {classes.length > 0 ? (
        <Slot name="safekeeping" saveClass={saveClassFile} classIds={classes.map(({ id }) => id)} />
      ) : (
        <Slot name="otherDevice" />
      )}
    </Page>
  );
}

function NewClass(): VNode {
  const [id] = useState(newListId);
  const [typed, setTyped] = useState('');
  const { view, pupils } = useRosterInput([]);
  const name = cleanName(typed);
  async function create(): Promise<void> {
    const made = {
      id,
      name: name!,
      roster: pupils!,
      lists: [],
      settings: { anonymous: true },
      room: null,
    };
    if (!(await schoolClasses.put(id, made))) toast(listText.notSaved, 'error');
    void requestPersistence();
    navigate(`#/classes/${id}`);
  }
  return (
    <Card title={t.newClass}>
      <TextField label={t.className} maxLength={MAX_NAME_LENGTH} value={typed} onValue={setTyped} />
      {view}
      <Button variant="primary" icon="check" disabled={!name || !pupils} onClick={create}>
        {t.create}
      </Button>
    </Card>
  );
}
