import type { VNode } from 'preact';
import type { Detail } from '../../../storage/exchange/merge-report';
import { Icon } from '../../../ui';
import { firstOf, strings as listStrings } from '../../lists/editing/strings';
import { kindOf } from './kinds';
import { strings } from './strings';
import './backup.css';

/** What a merge has done that a person may want to put right. */
export function Surprises({ details }: { details: Detail[] }): VNode | null {
  const t = strings();
  const named = (wanted: Detail['kind']): string[] =>
    details.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  const ofItems = details.flatMap(({ shelf, name, items }) => {
    if (!items) return [];
    const { twice, deleted } = items;
    if (kindOf(shelf) !== 'classes')
      return twice.length ? listStrings().keptTwice(name, twice) : [];
    return [
      twice.length && t.pupilsTwice(name, firstOf(twice)),
      deleted.length && t.pupilsErased(name, firstOf(deleted)),
    ];
  });
  const [deleted, back] = [named('deleted'), named('back')];
  const sentences = [
    deleted.length && t.wereDeleted(firstOf(deleted)),
    back.length && t.areBack(firstOf(back)),
    ...ofItems,
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <div class="banner tone-warning merge-surprises">
      <Icon name="warning" />
      <p>{sentences.join(' ')}</p>
    </div>
  );
}
