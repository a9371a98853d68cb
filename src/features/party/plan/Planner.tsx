import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findMode } from '../../../modes/catalogue';
import { MAX_SEATS } from '../../../room/model/limits';
import { isNightOver, MAX_PLAYLIST } from '../room/party';
import { Badge, Button, formatNumber, Modal, SettingsForm, Toggle } from '../../../ui';
import { ModePicker } from '../../../shell/lobby/ModePicker';
import { ModeArt } from '../../../shell/modes/ModeArt';
import type { RoomProps } from '../../../shell/visit/context';
import { planning } from './planning';
import { headCount, isFollowing, isSameList, planned, suggestFor, type Plan } from './following';
import { minutesOf, secondsOf, totalMinutes } from './lengths';
import { modeName } from '../../../shell/modes/names';
import { t as entryText } from '../entry/messages';
import { t } from './messages';

const LENGTHS = [15, 30, 45, 60, 90];
const USUAL_PLAN: Plan = { minutes: 45, withVocabulary: false, round: 0, expected: null };
/** Where few games fit, chance may give the same list again and again. */
const MOST_TRIES = 20;

/** Plans a new night, or changes the games that are still to come in this one. */
export function Planner({ context }: RoomProps): VNode {
  const { code, room } = context;
  const underWay = isNightOver(room.party) ? null : room.party;
  const [plan, setPlan] = useState<Plan>(() => {
    const last = planned.value?.code === code ? planned.value.plan : USUAL_PLAN;
    return underWay?.played === 0 ? last : { ...last, round: 0, expected: null };
  });
  // The list follows the plan and the head count until the owner edits it.
  const [edited, setEdited] = useState<string[] | null>(
    underWay && !isFollowing(context) ? underWay.playlist.slice(underWay.played) : null,
  );
  const [picking, setPicking] = useState(false);
  const people = headCount(context, plan.expected);
  const most = MAX_PLAYLIST - (underWay?.played ?? 0);
  const modes = edited ?? suggestFor(context, plan);
  const close = (): void => void (planning.value = false);
  useEffect(() => close, []);

  function wish(changed: Partial<Plan>): void {
    setPlan({ ...plan, ...changed });
    setEdited(null);
  }
  function suggest(): void {
    const rounds = Array.from({ length: MOST_TRIES }, (_, tries) => plan.round + tries + 1);
    const isNew = (round: number): boolean =>
      !isSameList(modes, suggestFor(context, { ...plan, round }));
    wish({ round: edited ? plan.round : (rounds.find(isNew) ?? plan.round) });
  }
  async function begin(): Promise<void> {
    if (await context.ask({ type: underWay ? 'replan' : 'playlist', modes })) return;
    planned.value = { code, after: room.lastMatch?.id, plan, modes: edited ? null : modes };
    close();
  }
  const least = headCount(context, 2);
  return (
    <Modal title={entryText.name} onClose={close}>
      <p class="small">{underWay?.played ? t.replanIntro : t.intro}</p>
      <div class="planner-minutes" role="group" aria-labelledby="planner-minutes">
        <span id="planner-minutes">{underWay?.played ? t.minutesLeft : t.minutes}</span>
        {LENGTHS.map((minutes) => (
          <Button
            key={minutes}
            size="sm"
            aria-pressed={!edited && minutes === plan.minutes}
            onClick={() => wish({ minutes })}
          >
            {formatNumber(minutes)}
          </Button>
        ))}
      </div>
      <SettingsForm
        list={{ people: { kind: 'number', default: people, min: least, max: MAX_SEATS } }}
        labels={{ people: { label: t.playersTonight } }}
        values={{ people }}
        onChange={(changed) => setPlan({ ...plan, expected: Number(changed.people) })}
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
          {edited ? t.suggest : t.suggestOthers}
        </Button>
      </div>
      <Toggle
        label={t.withVocabulary}
        checked={plan.withVocabulary}
        onValue={(withVocabulary) => wish({ withVocabulary })}
      />
      <div class="modal-actions planner-foot">
        <p role="status">
          {t.total({ count: modes.length, minutes: totalMinutes(modes, people) })}
        </p>
        <Button
          variant="primary"
          icon="trophy"
          disabled={modes.length === 0 && !underWay?.played}
          onClick={begin}
        >
          {underWay ? (modes.length > 0 ? t.replan : t.toFinale) : t.begin}
        </Button>
      </div>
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
              {name}
              <span class="small">
                {secondsOf(id, people) !== null && t.length({ minutes: minutesOf(id, people) })}{' '}
                {misfit && <Badge tone="warning">{misfit}</Badge>}
              </span>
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
