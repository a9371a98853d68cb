import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SettingList } from '../../../engine';
import { findMode } from '../../../modes/catalogue';
import { MAX_SEATS } from '../../../room/model/limits';
import { isNightOver, MAX_PLAYLIST } from '../room/party';
import { Button, Modal, SettingsForm, Toggle } from '../../../ui';
import { ModePicker } from '../../../shell/lobby/ModePicker';
import { ModeArt } from '../../../shell/modes/ModeTile';
import { multiplayerCards } from '../../../shell/modes/modes';
import type { RoomProps } from '../../../shell/visit/context';
import { planning } from './planning';
import { suggestPlaylist } from './suggest';
import { modeName } from '../../../shell/modes/names';
import { t as entryText } from '../entry/messages';
import { t } from './messages';

const HEAD_COUNT = {
  people: { kind: 'number', default: 4, min: 2, max: MAX_SEATS },
} as const satisfies SettingList;

/** Plans a new night, or changes the games that are still to come in this one. */
export function Planner({ context }: RoomProps): VNode {
  const { party } = context.room;
  const underWay = isNightOver(party) ? null : party;
  const present = context.members.filter(({ kind }) => kind === 'player').length;
  const [people, setPeople] = useState<number>(present > 1 ? present : HEAD_COUNT.people.default);
  // The list follows the head count until the owner edits it.
  const [edited, setEdited] = useState<string[] | null>(
    underWay?.playlist.slice(underWay.played) ?? null,
  );
  const [withVocabulary, setWithVocabulary] = useState(false);
  const [round, setRound] = useState(0);
  const [picking, setPicking] = useState(false);
  const most = MAX_PLAYLIST - (underWay?.played ?? 0);
  const playable = multiplayerCards().filter(({ id }) => !(id in context.room.mustUpdate));
  const modes =
    edited ?? suggestPlaylist(playable, { people, withVocabulary, round }).slice(0, most);
  const close = (): void => void (planning.value = false);
  useEffect(() => close, []);

  const suggest = (): void => {
    setEdited(null);
    setRound(round + 1);
  };
  const begin = async (): Promise<void> => {
    if (!(await context.ask({ type: underWay ? 'replan' : 'playlist', modes }))) close();
  };
  return (
    <Modal title={entryText.name} onClose={close}>
      <p class="small">{underWay ? t.replanIntro : t.intro}</p>
      <SettingsForm
        list={HEAD_COUNT}
        labels={{ people: { label: t.playersTonight } }}
        values={{ people }}
        onChange={(changed) => setPeople(Number(changed.people))}
      />
      <Toggle
        label={t.withVocabulary}
        checked={withVocabulary}
        onValue={(isOn) => {
          setWithVocabulary(isOn);
          if (!underWay) setEdited(null);
        }}
      />
      <Queue modes={modes} people={people} onChange={setEdited} />
      <div class="button-row">
        <Button
          size="sm"
          icon="plus"
          disabled={modes.length >= most}
          onClick={() => setPicking(true)}
        >
          {t.addGame}
        </Button>
        <Button size="sm" icon="star" onClick={suggest}>
          {t.suggest}
        </Button>
      </div>
      <Button
        variant="primary"
        icon="trophy"
        disabled={modes.length === 0 && !underWay?.played}
        onClick={begin}
      >
        {underWay ? (modes.length > 0 ? t.replan : t.toFinale) : t.begin}
      </Button>
      {picking && (
        <ModePicker
          onPick={(mode) => setEdited([...modes, mode])}
          onClose={() => setPicking(false)}
        />
      )}
    </Modal>
  );
}

interface QueueProps {
  modes: string[];
  people: number;
  onChange(modes: string[]): void;
}

function Queue({ modes, people, onChange }: QueueProps): VNode {
  if (modes.length === 0) return <p class="muted">{t.empty}</p>;
  return (
    <ol class="queue" aria-label={t.playlist}>
      {modes.map((id, index) => {
        const card = findMode(id)?.card;
        if (!card) return null;
        const name = modeName(card.id);
        const misfit = people < card.seats.min ? t.tooFew : people > card.seats.max && t.tooMany;
        return (
          <li key={index} data-mode-id={id}>
            <ModeArt card={card} />
            <span class="queue-name">
              {name} <span class="small">{misfit}</span>
            </span>
            <Button
              variant="ghost"
              icon="up"
              label={t.moveUp({ game: name })}
              disabled={index === 0}
              onClick={() => onChange(modes.toSpliced(index - 1, 2, id, modes[index - 1]!))}
            />
            <Button
              variant="ghost"
              icon="close"
              label={t.remove({ game: name })}
              onClick={() => onChange(modes.toSpliced(index, 1))}
            />
          </li>
        );
      })}
    </ol>
  );
}
