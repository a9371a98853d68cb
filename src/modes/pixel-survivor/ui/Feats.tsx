import type { VNode } from 'preact';
import { classes, fill, Icon } from '../../../ui';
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
import { Page, type PageProps } from './Page';
import { Entry } from './parts';
import { t } from './messages';
import { CLOSE_CALL_HP } from '../rules/combat';
import { t as content } from './wording/messages';

function rewardOf(id: UnlockId): [art: string, name: string, effect: string] {
  const { kinds } = t.feats;
  if (isAbility(id)) {
    const name = content.abilities[id];
    return [abilityIcon(id), kinds.ability({ name }), describeMove(ABILITIES[id])];
  }
  if (id in EVENTS) {
    const { name, story } = content.events[id as EventId];
    return [eventArt(id as EventId), kinds.event({ name }), story];
  }
  const item = id as ItemId;
  const kind = ITEMS[item].boon ? kinds.boon : kinds.relic;
  return [ITEM_ICONS[item], kind({ name: content.items[item] }), describeItem(item)];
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
  const { goal, progress } = FEATS[id];
  const { name, task } = content.feats[id];
  const [art, reward, effect] = rewardOf(id);
  const reached = progress(heroes);
  const done = (
    <>
      <Icon name="check" /> <span class="sr-only">{t.feats.done}</span>
    </>
  );
  return (
    <li class={classes('sv-feat', reached >= goal && 'sv-earned')}>
      <Entry art={art} title={name} tag={reached >= goal ? done : `${reached}/${goal}`}>
        {fill(task, { goal, hp: CLOSE_CALL_HP })}
        <span class="sv-reward">
          <b>{reward}</b> {!brief && `· ${effect}`}
        </span>
      </Entry>
    </li>
  );
}

export function Feats({ saves: { everyone }, onBack }: PageProps): VNode {
  const title = `${t.menu.feats} ${unlockedBy(everyone).length}/${UNLOCKS.length}`;
  return (
    <Page title={title} onBack={onBack}>
      <p class="muted">{t.feats.hint}</p>
      <ul class="sv-feats">
        {idsOf(FEATS).map((id) => (
          <Feat id={id} heroes={everyone} />
        ))}
      </ul>
    </Page>
  );
}
