import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal, say, toast } from '../../../ui';
import type { MenuProps } from '../../screens';
import { card } from '../card';
import { zoneOn } from '../content/zones';
import { ELEMENT_ICONS, ICONS, ITEM_ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { Backdrop } from './Backdrop';
import { listed } from './describe';
import { Choice, Sprite } from './parts';
import { Records } from './Records';
import { loadSaves, retire, runOf, runShelf, type Save, type Saves } from './saves';
import { dailyId, play, today, wasOpen } from './session';
import { strings } from './strings';
import { fateOf } from './Summary';

interface Question {
  title: string;
  text: string;
  yes: string;
  onYes(): Promise<void>;
}

export function Menu({ start, returning, setPhase }: MenuProps): VNode | null {
  const { menu: t, cancel, day, level } = strings();
  const [saves, setSaves] = useState<Saves | null>(null);
  const [inRecords, setInRecords] = useState(false);
  const [question, setQuestion] = useState<Question | null>(null);

  const refresh = async (): Promise<void> => setSaves(await loadSaves());
  const resume = async (save: Save): Promise<void> => {
    if (await play(start, save.daily, save.id)) return;
    toast(t.gone, 'warning');
    await refresh();
  };
  useEffect(() => setPhase(inRecords ? 'statistics' : 'lobby'), [inRecords]);
  useEffect(() => {
    void loadSaves().then((loaded) => {
      const open = !returning && loaded.running.find(wasOpen);
      return open ? resume(open) : setSaves(loaded);
    });
  }, []);
  if (!saves) return null;
  if (inRecords) return <Records saves={saves} onBack={() => setInRecords(false)} />;

  const date = today();
  const playedToday = saves.heroes.find(({ daily }) => daily === date);
  /** One free run and one daily run can be under way; a new one takes the place of its kind. */
  const begin = (daily: string | null) => (): void => {
    const old = saves.running.find((save) => Boolean(save.daily) === Boolean(daily));
    const onYes = async (): Promise<void> => {
      if (old) await retire(old);
      await play(start, daily);
    };
    if (old) setQuestion({ title: t.giveUpTitle, text: t.giveUpText, yes: t.giveUp, onYes });
    else void onYes();
  };
  const discard = (key: string, text: string) => (): void =>
    setQuestion({
      title: t.discardTitle,
      text,
      yes: t.discard,
      onYes: () => runShelf.remove(key).then(refresh),
    });
  const latest = saves.running[0] && runOf(saves.running[0]);
  // An unreadable save is never overwritten, so a new daily run could not be saved in its place.
  const hasDailySave =
    saves.running.some(({ daily }) => daily === date) ||
    saves.unreadable.some(({ key }) => key === dailyId(date));
  const zone = zoneOn(latest?.day ?? 1);

  return (
    <div class={`sv sv-${zone.id}`}>
      <div class="sv-layout sv-menu">
        <div class="sv-stage">
          <Backdrop zone={zone.id} />
          <h2 class="sv-logo">
            {say(card.name)} <small>{say(card.tagline)}</small>
          </h2>
          <div class="sv-actor sv-hero">
            <Sprite art={latest?.hero.picture ?? card.art} class="sv-idle" />
          </div>
          <div class="sv-actor sv-monster sv-huge">
            <Sprite art={MONSTER_ART[zone.boss]} class="sv-idle" />
          </div>
        </div>
        <div class="sv-panel">
          {saves.unreadable.map(({ key, status }) => {
            const text = status === 'newer' ? t.newer : t.damaged;
            return (
              <div key={key} class="sv-notice" role="note">
                <small>{text}</small>
                <Button icon="trash" label={t.discard} onClick={discard(key, text)} />
              </div>
            );
          })}
          {saves.running.map((save) => {
            const run = runOf(save);
            return (
              <Choice
                key={save.id}
                class="sv-main"
                art={run.hero.picture}
                title={t.resume}
                onPick={() => resume(save)}
              >
                {listed(
                  [save.daily && `${t.daily} ${save.daily}`, day(run.day), level(run.hero.level)],
                  ' · ',
                )}
              </Choice>
            );
          })}
          <Choice
            class={latest ? '' : 'sv-main'}
            art={ICONS.pencil}
            title={t.newRun}
            onPick={begin(null)}
          />
          {!hasDailySave && (
            <Choice
              art={ELEMENT_ICONS.light}
              title={t.daily}
              blocked={Boolean(playedToday)}
              onPick={begin(date)}
            >
              {playedToday ? t.dailyDone(fateOf(playedToday)) : t.dailyHint}
            </Choice>
          )}
          <Choice art={ITEM_ICONS.tome} title={t.statistics} onPick={() => setInRecords(true)} />
        </div>
      </div>
      {question && (
        <Modal title={question.title} onClose={() => setQuestion(null)}>
          <p>{question.text}</p>
          <Button
            variant="danger"
            onClick={() => {
              setQuestion(null);
              void question.onYes();
            }}
          >
            {question.yes}
          </Button>
          <Button onClick={() => setQuestion(null)}>{cancel}</Button>
        </Modal>
      )}
    </div>
  );
}
