import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { eraseClass } from '../shelves/classes';
import { loadLists, type WordList } from '../../../storage/lists';
import { Button, Card, Icon, Select, SettingsForm, toast, labelled } from '../../../ui';
import { ShareButtons } from '../../lists/sharing/ShareButtons';
import { Page } from '../../../shell/page/Page';
import { createRoomStore } from '../../../shell/platform/room-store';
import { forgetRoom } from '../../../shell/platform/stored-rooms';
import { Confirm } from '../../../shell/page/Confirm';
import { modeIfLoaded } from '../../../shell/modes/modes';
import { replaceAddress } from '../../../shell/address/route';
import { PendingPage } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { inRoom, visit } from '../../../shell/visit/visit';
import {
  LESSON_MODE,
  listsOf,
  returnToLesson,
  settingsOf,
  startLesson,
  startOnProjector,
} from './lesson';
import { ListSelect, optionsFor } from './ListSelect';
import { NameRepair } from './NameRepair';
import { NameField } from '../../../shell/profile/NameField';
import { needsRepair } from '../pupils/pupils';
import { Slot } from '../../../shell/feature';
import type { ClassProps } from './class-props';
import { Roster } from './Roster';
import { saveClassFile } from './save-class';
import { t } from './messages';
import { t as reportsText } from '../reports/messages';
import { t as listText } from '../../lists/sharing/messages';
import { t as homeworkText } from '../homework/messages';

export function ClassPage({ of, save }: ClassProps): VNode {
  const [all, , isUnread] = useLoaded(loadLists);
  const [hasTicket] = useLoaded(
    async () => !!of.room && !!(await createRoomStore('tv').read(of.room, 'ticket')),
    inRoom.value,
  );
  const [picked, setPicked] = useState<{ list: WordList | undefined }>();
  const [isErasing, setErasing] = useState(false);
  const [isStarting, setStarting] = useState(false);
  // The settings need the lesson's code.
  const [wasOpened, setWasOpened] = useState(false);
  if (!all) return <PendingPage isUnread={isUnread} />;
  const own = listsOf(of, all);
  // A second room would leave the pupils behind in the first.
  const isUnderWay = inRoom.value && visit.value?.state.value.room?.class?.id === of.id;
  const list = picked ? picked.list : own[0];

  const inRoomAgain: typeof startLesson = (...chosen) => returnToLesson(visit.value!, ...chosen);

  async function start(open: typeof startLesson): Promise<void> {
    setStarting(true);
    if (list) await save({ lists: [...new Set([list.id, ...of.lists])] });
    await open(of, list).finally(() => setStarting(false));
  }
  async function erase(): Promise<void> {
    if (of.room) await forgetRoom('tv', of.room);
    if (await eraseClass(of.id)) replaceAddress('#/classes');
    else toast(listText.notSaved, 'error');
  }

  return (
    <Page title={of.name} back="#/classes" class="class-page">
      <Card>
        <ListSelect
          lists={[...new Set([...own, ...all])]}
          chosen={list}
          onChoose={(one) => setPicked({ list: one })}
        />
        <div class="button-row">
          <Button
            variant="primary"
            icon="tv"
            disabled={isStarting}
            onClick={() => start(isUnderWay ? inRoomAgain : startLesson)}
          >
            {t.start}
          </Button>
          <Button icon="people" disabled={isStarting} onClick={() => start(startOnProjector)}>
            {t.projector}
          </Button>
          {hasTicket && (
            <a class="btn btn-action" href={`#/tv/${of.room}`}>
              {t.resume}
            </a>
          )}
          <a class="btn" href={`#/classes/${of.id}/report`}>
            <Icon name="chart" />
            {reportsText.report}
          </a>
        </div>
      </Card>
      {needsRepair(of.roster) && <NameRepair of={of} save={save} />}
      <Lists of={of} save={save} all={all} />
      <Roster of={of} save={save} />
      <Card>
        <details onToggle={() => setWasOpened(true)}>
          <summary>{t.usual}</summary>
          {wasOpened && <UsualSettings of={of} save={save} list={list} />}
        </details>
        <NameField label={t.className} name={of.name} onName={(name) => save({ name })} />
      </Card>
      <Slot name="safekeeping" saveClass={saveClassFile} classIds={[of.id]} />
      <Button variant="ghost" icon="trash" onClick={() => setErasing(true)}>
        {t.eraseClass}
      </Button>
      {isErasing && (
        <Confirm
          question={t.eraseQuestion({ name: of.name })}
          warning={t.eraseClassWarning}
          action={t.erase}
          onConfirm={erase}
          onClose={() => setErasing(false)}
        />
      )}
    </Page>
  );
}

function Lists({ of, save, all }: ClassProps & { all: WordList[] }): VNode {
  const others = all.filter(({ id }) => !of.lists.includes(id));
  return (
    <Card title={t.lists}>
      <ul class="class-rows">
        {listsOf(of, all).map((list) => (
          <li key={list.id}>
            <bdi>{list.name}</bdi>
            <ShareButtons list={list} />
            <Button
              variant="ghost"
              icon="close"
              label={labelled(t.takeOff, list.name)}
              onClick={() => save({ lists: of.lists.filter((id) => id !== list.id) })}
            />
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <Select
          label={t.addList}
          value=""
          options={[{ value: '', label: homeworkText.choose }, ...optionsFor(others)]}
          onValue={(id) => save({ lists: [id, ...of.lists] })}
        />
      )}
      <a class="btn" href="#/lists">
        <Icon name="plus" />
        {t.newList}
      </a>
    </Card>
  );
}

function UsualSettings({ of, save, list }: ClassProps & { list?: WordList }): VNode | null {
  const loaded = modeIfLoaded(LESSON_MODE);
  if (!loaded) return null;
  const settings = settingsOf(of, loaded.mode);
  const unused =
    loaded.ui.lobby?.unusedSettings?.({ settings, attachedLabel: list?.name ?? null }) ?? [];
  const inUse = Object.entries(loaded.mode.settings).filter(([key]) => !unused.includes(key));
  return (
    <SettingsForm
      list={Object.fromEntries(inUse)}
      labels={loaded.ui.settingLabels()}
      values={settings}
      onChange={(changed) => save((old) => ({ settings: { ...old.settings, ...changed } }))}
    />
  );
}
