import type { VNode } from 'preact';
import { classes, Icon, say } from '../../../ui';
import { ABILITIES } from '../content/abilities';
import { EVENTS, type EventId } from '../content/events';
import { ITEMS, type ItemId } from '../content/items';
import { idsOf } from '../content/types';
import { UNLOCKS, type UnlockId } from '../content/unlocks';
import { FEATS, unlockedBy } from '../past-runs/feats';
import type { PastHero } from '../past-runs/record';
import { isAbility } from '../rules/journey';
import { eventArt } from './art/events';
import { abilityIcon, ITEM_ICONS } from './art/icons';
import { describeItem, describeMove } from './wording/describe';
import { legacyStrings } from './legacy-strings';
import { Page, type PageProps } from './Page';
import { Entry } from './parts';
import { strings } from './strings';

function rewardOf(id: UnlockId): [art: string, name: string, effect: string] {
  const { kinds } = legacyStrings().feats;
  if (isAbility(id)) {
    return [
      abilityIcon(id),
      `${kinds.ability}: ${say(ABILITIES[id].name)}`,
      describeMove(ABILITIES[id]),
    ];
  }
  if (id in EVENTS) {
    const { name, story } = EVENTS[id as EventId];
    return [eventArt(id as EventId), `${kinds.event}: ${say(name)}`, say(story)];
  }
  const item = id as ItemId;
  const { name, boon } = ITEMS[item];
  return [ITEM_ICONS[item], `${boon ? kinds.boon : kinds.relic}: ${say(name)}`, describeItem(item)];
}

/** A feat, what earns it and what it unlocks. `brief` names the reward without explaining it. */
export function Feat({
  id,
  heroes,
  brief,
}: {
  id: UnlockId;
  heroes: PastHero[];
  brief?: boolean;
}): VNode {
  const { name, task, goal, progress } = FEATS[id];
  const [art, reward, effect] = rewardOf(id);
  const reached = progress(heroes);
  const done = (
    <>
      <Icon name="check" /> <span class="sr-only">{legacyStrings().feats.done}</span>
    </>
  );
  return (
    <li class={classes('sv-feat', reached >= goal && 'sv-earned')}>
      <Entry art={art} title={say(name)} tag={reached >= goal ? done : `${reached}/${goal}`}>
        {say(task).replace('#', `${goal}`)}
        <span class="sv-reward">
          <b>{reward}</b> {!brief && `· ${effect}`}
        </span>
      </Entry>
    </li>
  );
}

export function Feats({ saves: { everyone }, onBack }: PageProps): VNode {
  const title = `${strings().menu.feats} ${unlockedBy(everyone).length}/${UNLOCKS.length}`;
  return (
    <Page title={title} onBack={onBack}>
      <p class="muted">{legacyStrings().feats.hint}</p>
      <ul class="sv-feats">
        {idsOf(FEATS).map((id) => (
          <Feat id={id} heroes={everyone} />
        ))}
      </ul>
    </Page>
  );
}
