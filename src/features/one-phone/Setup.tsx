import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BOT_LEVELS, withDefaults, type BotLevel, type SettingList } from '../../engine';
import { caseless } from '../../text/fold';
import { memoriseSeconds } from '../../kit/copying/settings';
import type { Attachment } from '../../kit/screens';
import { cleanName, MAX_NAME_LENGTH } from '../../room/model/names';
import { settingsInUse } from '../../shell/lobby/GameSettings';
import { t as lobbyText } from '../../shell/lobby/messages';
import { t as matchText } from '../../shell/match/messages';
import { HowTo } from '../../shell/modes/HowTo';
import type { LoadedMode } from '../../shell/modes/modes';
import { rememberSettings, settingsOnDevice } from '../../shell/modes/usual-settings';
import { Button, Card, Modal, PlayerName, SettingsForm, TextField } from '../../ui';
import { standingsOf } from './night';
import { knownNames, MAX_NAMES, personNamed } from './people';
import type { LineUp } from './sitting';
import { tonight } from './tonight';
import { t } from './messages';

/** Bots make a game slower to watch, so there is room for only a few more than it needs. */
const MOST_BOTS = 8;

/** Where not all can play, those who have played least tonight. */
function nextUp(names: string[], count: number): string[] {
  const rows = standingsOf(tonight.value);
  const games = (name: string): number => rows.find((row) => row.name === name)?.played ?? 0;
  return names.toSorted((a, b) => games(a) - games(b)).slice(0, count);
}

/** Turns have no clock and reveals can be paused, so only the time for a look is a choice. */
const isTimer = (setting: SettingList[string]): boolean =>
  setting.kind === 'number' && setting.unit === 'seconds' && setting !== memoriseSeconds;

interface SetupProps {
  loaded: LoadedMode;
  onStart(lineUp: LineUp): Promise<void>;
}

/** Who plays, with how many bots and which settings. */
export function Setup({ loaded, onStart }: SetupProps): VNode {
  const { card, mode, ui } = loaded;
  const { min, max } = card.seats;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [ticked, setTicked] = useState<string[] | null>(null);
  const [wanted, setWanted] = useState({ bots: 0, level: 'easy' });
  const [attachment, setAttachment] = useState<Attachment | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  const [isStarting, setStarting] = useState(false);
  const field = useRef<HTMLInputElement>(null);

  const playing = (chosen = ticked ?? nextUp(knownNames.value, max)): string[] =>
    knownNames.value.filter((name) => chosen.includes(name));
  const botRange = (people: number): { min: number; max: number } => ({
    min: Math.max(0, min - people),
    max: Math.max(0, Math.min(MOST_BOTS, max - people)),
  });
  const botsWith = (people: number): number =>
    Math.max(botRange(people).min, Math.min(botRange(people).max, wanted.bots));
  const faultWith = (people: number): string | null =>
    people < 2 ? t.tooFew : people > max ? t.tooMany({ max }) : null;

  // A room's settings are for another pace, so one phone remembers its own.
  const settingsKey = `together/${card.id}`;
  // Turns come one after another here, so a game has only as many rounds as on a party night.
  const { rounds } = card.partySettings ?? {};
  const settings = withDefaults(mode.settings, {
    ...(rounds !== undefined && { rounds }),
    ...settingsOnDevice(settingsKey),
  });
  const timers = Object.keys(mode.settings).filter((key) => isTimer(mode.settings[key]!));
  const lobby = {
    isOnePhone: true,
    settings,
    attachedLabel: attachment?.label ?? null,
    attachedKind: attachment ? mode.content?.kindOf?.(attachment.data) : undefined,
  };

  /** Gives the name if it was taken in. */
  function add(): string | null {
    const name = cleanName(typed);
    const known = knownNames.value;
    const isTaken = known.some((other) => caseless(other) === caseless(name ?? ''));
    const full = known.length >= MAX_NAMES ? t.problems.full({ max: MAX_NAMES }) : null;
    const fault = !name ? t.problems.empty : isTaken ? t.problems.taken : full;
    setProblem(fault);
    field.current?.focus();
    if (fault) return null;
    knownNames.value = [...known, name!];
    setTicked(ticked && [...ticked, name!]);
    setTyped('');
    return name;
  }

  async function start(): Promise<void> {
    // A name that is still in the field is meant to play too.
    const last = typed.trim() === '' ? undefined : add();
    if (last === null) return;
    const names = last ? playing([...(ticked ?? nextUp(knownNames.value, max)), last]) : playing();
    const fault = faultWith(names.length);
    if (fault) return setProblem(fault);
    setStarting(true);
    const bots = Array.from({ length: botsWith(names.length) }, () => wanted.level as BotLevel);
    await onStart({ names, bots, settings, attachment: attachment?.data ?? null });
    setStarting(false);
  }

  const names = playing();
  const bots = botsWith(names.length);
  const range = botRange(names.length);
  const toggle = (name: string): void => {
    setProblem(null);
    setTicked(names.includes(name) ? names.filter((other) => other !== name) : [...names, name]);
  };
  const botSettings: SettingList = {
    ...(range.min < range.max && { bots: { kind: 'number', default: range.min, ...range } }),
    ...(bots > 0 && { level: { kind: 'choice', default: 'easy', options: BOT_LEVELS } }),
  };
  return (
    <>
      <div class="together-setup">
        <Card title={t.who}>
          <div class="together-add">
            <TextField
              label={t.name}
              hideLabel
              placeholder={t.name}
              inputRef={field}
              value={typed}
              error={problem}
              maxLength={2 * MAX_NAME_LENGTH}
              autocapitalize="words"
              enterKeyHint="next"
              dir="auto"
              onValue={(text) => (setTyped(text), setProblem(null))}
              onEnter={add}
            />
            <Button variant="action" icon="plus" onClick={add}>
              {t.add}
            </Button>
          </div>
          {knownNames.value.length > 0 && (
            <ul class="together-names">
              {knownNames.value.map((name, index) => (
                <li key={name} data-member>
                  <label>
                    <input
                      type="checkbox"
                      class="toggle"
                      checked={names.includes(name)}
                      onChange={() => toggle(name)}
                    />
                    <PlayerName player={personNamed(name, index)} avatar />
                  </label>
                  <Button
                    variant="ghost"
                    icon="close"
                    label={t.remove({ name })}
                    onClick={() => (knownNames.value = knownNames.value.toSpliced(index, 1))}
                  />
                </li>
              ))}
            </ul>
          )}
          <p class="small" role="status">
            {faultWith(names.length) ?? t.lineUp({ people: names.length, bots })}
          </p>
          {names.length >= 2 && (
            <SettingsForm
              list={botSettings}
              labels={{
                bots: { label: t.bots },
                level: { label: lobbyText.botLevel, options: lobbyText.levels },
              }}
              values={{ ...wanted, bots }}
              onChange={(changed) => setWanted({ ...wanted, ...changed })}
            />
          )}
          {ui.lobby?.Notice && <ui.lobby.Notice {...lobby} />}
        </Card>
        <Card title={matchText.howTo}>
          <HowTo ui={ui} />
        </Card>
      </div>
      <div class="together-bar">
        <Button icon="gear" onClick={() => setChoosing(true)}>
          {t.settings}
        </Button>
        <Button variant="primary" icon="play" disabled={isStarting} onClick={start}>
          {lobbyText.start}
        </Button>
      </div>
      {isChoosing && (
        <Modal title={t.settings} onClose={() => setChoosing(false)}>
          <SettingsForm
            list={settingsInUse(loaded, lobby, [...timers, mode.writing?.lobbyToggle])}
            labels={ui.settingLabels()}
            values={settings}
            onChange={(changed) => rememberSettings(settingsKey, changed)}
          />
          {ui.lobby?.Extras && (
            <ui.lobby.Extras {...lobby} attach={async (next) => (setAttachment(next), null)} />
          )}
        </Modal>
      )}
    </>
  );
}
