import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal, toast } from '../../../ui';
import type { MenuProps } from '../../../kit/screens';
import { card } from '../card';
import { UNLOCKS } from '../content/unlocks';
import { zoneOn } from '../content/zones';
import { ghostAmong } from '../past-runs/next-run';
import { unlockedBy } from '../past-runs/feats';
import { scoreOf } from '../past-runs/score';
import { bossOf } from '../rules/paths';
import { ELEMENT_ICONS, ICONS, ITEM_ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { Backdrop } from './Backdrop';
import { Calendar } from './Calendar';
import { formatDate, streakOn, today, useToday } from './dates';
import { listed, rulesName } from './wording/describe';
import { Feats } from './Feats';
import { Options } from './Options';
import { Choice, Entry, Sprite } from './parts';
import { Records } from './Records';
import { loadSaves, runOf, runShelf, uniqueId, type Save, type Saves } from './saves';
import { chosenRules, dailyId, opened, perilFor, play, wasOpen, type Plan } from './session';
import { t as modes } from '../../messages';
import { t } from './messages';

const PAGES = { statistics: Records, feats: Feats, calendar: Calendar };

interface Question {
  title: string;
  about: ComponentChildren;
  yes: string;
  onYes(): Promise<void>;
}

function describeSave(save: Save): string {
  const { day, hero, rules, peril } = runOf(save);
  const parts = [
    save.daily && t.menu.dailyOn({ date: formatDate(save.daily) }),
    t.day({ day }),
    t.level({ level: hero.level }),
    rules === 'classic' && rulesName(rules),
    peril && t.peril({ peril }),
  ];
  return listed(parts, ' · ');
}

/** The run to go straight into: the one chosen at home, or interrupted by a reload, or played last. */
function saveToOpen({ running, unbegun }: Saves, props: MenuProps): Save | undefined {
  if (props.returning) return;
  const saves = [...unbegun.filter(({ daily }) => !daily || daily === today()), ...running];
  if (props.resume) return saves.find(({ id }) => id === props.resume);
  return saves.find(({ id }) => wasOpen(id)) ?? (props.startsAtOnce ? saves[0] : undefined);
}

function Banner({ saves }: { saves: Saves }): VNode {
  const latest = saves.running[0] && runOf(saves.running[0]);
  const zone = zoneOn(latest?.day ?? 1);
  const ghost = !latest && chosenRules.value === 'adventure' && ghostAmong(saves.heroes);
  const boss = latest ? bossOf(latest, zone) : zone.bosses[0];
  return (
    <div class={`sv-stage sv-${zone.id}`}>
      <Backdrop zone={zone.id} />
      <h2 class="sv-logo">
        {modes['pixel-survivor'].name} <small>{modes['pixel-survivor'].tagline}</small>
      </h2>
      <div class="sv-actor sv-hero">
        <Sprite art={latest?.hero.picture ?? card.art} class="sv-idle" />
      </div>
      <div class={`sv-actor sv-monster ${ghost ? 'sv-spectre' : 'sv-huge'}`}>
        <Sprite art={ghost ? ghost.picture : MONSTER_ART[boss]} class="sv-idle" />
      </div>
    </div>
  );
}

function dailyNote({ heroes, everyone }: Saves, date: string): string {
  const played = heroes.find((hero) => hero.daily === date);
  const streak = streakOn(date, everyone);
  const state = played
    ? t.menu.dailyDone({ result: t.daily.points({ points: scoreOf(played).total }) })
    : streak
      ? formatDate(date)
      : t.menu.dailyHint;
  return listed([state, streak && t.daily.inARow({ days: streak })], ' · ');
}

export function Menu(props: MenuProps): VNode | null {
  const { start, setPhase } = props;
  const [saves, setSaves] = useState<Saves | null>(null);
  const [page, setPage] = useState<keyof typeof PAGES | null>(null);
  const [inOptions, setInOptions] = useState(false);
  const [question, setQuestion] = useState<Question | null>(null);
  const date = useToday();

  const refresh = async (): Promise<void> => setSaves(await loadSaves());
  const open = async (plan: Plan, known: Saves): Promise<void> => {
    if (await play(start, plan, known)) return;
    toast(t.menu.gone, 'warning');
    await refresh();
  };
  /** One free run and one daily run can be under way; a new one takes the place of its kind. */
  const begin = async (daily: string | null, known: Saves): Promise<void> => {
    const id = daily ? dailyId(daily) : uniqueId();
    const old = known.running.find((save) => save.id !== id && !save.daily === !daily);
    const onYes = (): Promise<void> => open({ id, daily, replaces: old?.id }, known);
    if (!old) return onYes();
    const about = (
      <Entry art={runOf(old).hero.picture} title={describeSave(old)}>
        {t.menu.giveUpText}
      </Entry>
    );
    setSaves(known);
    setQuestion({ title: t.menu.giveUpTitle, about, yes: t.menu.giveUp, onYes });
  };
  useEffect(() => setPhase(page ?? 'lobby'), [page]);
  useEffect(() => {
    const { wantsAnother } = opened;
    opened.wantsAnother = false;
    void loadSaves().then((loaded) => {
      const save = saveToOpen(loaded, props);
      // Whoever is not back at their drawing has changed their mind. The editor keeps the picture.
      for (const { id } of loaded.unbegun) if (id !== save?.id) void runShelf.remove(id);
      if (save) return open(save, loaded);
      return wantsAnother || props.startsAtOnce ? begin(null, loaded) : setSaves(loaded);
    });
  }, []);
  if (!saves) return null;
  if (page) {
    const Page = PAGES[page];
    return <Page saves={saves} onBack={() => setPage(null)} />;
  }

  const beginDaily = (): void => {
    // The screen may be up to a second behind the clock.
    const now = today();
    if (saves.heroes.some(({ daily }) => daily === now)) setPage('calendar');
    else void begin(now, saves);
  };
  const discard = (key: string, text: string) => (): void =>
    setQuestion({
      title: t.menu.discardTitle,
      about: <p>{text}</p>,
      yes: t.menu.discard,
      onYes: () => runShelf.remove(key).then(refresh),
    });
  // An unreadable save is never overwritten, so a new daily run could not be saved in its place.
  const hasDailySave =
    saves.running.some(({ daily }) => daily === date) ||
    saves.unreadable.some(({ key }) => key === dailyId(date));
  const peril = perilFor(saves.heroes);
  const calendar = (
    <Button icon="clock" label={t.menu.calendar} onClick={() => setPage('calendar')} />
  );

  return (
    <div class="sv">
      <div class="sv-layout sv-menu">
        <Banner saves={saves} />
        <div class="sv-panel">
          {saves.unreadable.map(({ key, status }) => {
            const text = status === 'newer' ? t.menu.newer : t.menu.damaged;
            return (
              <div key={key} class="sv-notice" role="note">
                <small>{text}</small>
                <Button icon="trash" label={t.menu.discard} onClick={discard(key, text)} />
              </div>
            );
          })}
          {saves.running.map((save) => (
            <div key={save.id} class="sv-pair">
              <Choice
                class="sv-main"
                art={runOf(save).hero.picture}
                title={t.menu.resume}
                onPick={() => open(save, saves)}
              >
                {describeSave(save)}
              </Choice>
              {save.daily === date && calendar}
            </div>
          ))}
          <div class="sv-pair">
            <Choice
              class={saves.running.length > 0 ? '' : 'sv-main'}
              art={ICONS.pencil}
              title={t.menu.newRun}
              onPick={() => begin(null, saves)}
            >
              {listed([rulesName(chosenRules.value), peril && t.peril({ peril })], ' · ')}
            </Choice>
            <Button icon="gear" label={t.menu.options} onClick={() => setInOptions(true)} />
          </div>
          {!hasDailySave && (
            <div key={date} class="sv-pair">
              <Choice art={ELEMENT_ICONS.light} title={t.menu.daily} onPick={beginDaily}>
                {dailyNote(saves, date)}
              </Choice>
              {calendar}
            </div>
          )}
          <div class="sv-actions">
            <Choice art={ICONS.feat} title={t.menu.feats} onPick={() => setPage('feats')}>
              {unlockedBy(saves.everyone).length}/{UNLOCKS.length}
            </Choice>
            <Choice
              art={ITEM_ICONS.tome}
              title={t.menu.statistics}
              onPick={() => setPage('statistics')}
            />
          </div>
        </div>
      </div>
      {inOptions && <Options heroes={saves.heroes} onClose={() => setInOptions(false)} />}
      {question && (
        <Modal title={question.title} onClose={() => setQuestion(null)}>
          {question.about}
          <Button
            variant="danger"
            onClick={() => {
              setQuestion(null);
              void question.onYes();
            }}
          >
            {question.yes}
          </Button>
          <Button onClick={() => setQuestion(null)}>{t.cancel}</Button>
        </Modal>
      )}
    </div>
  );
}
