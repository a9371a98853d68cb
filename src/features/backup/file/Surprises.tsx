import type { VNode } from 'preact';
import type { Detail } from '../../../storage/exchange/merge-report';
import { Icon } from '../../../ui';
import { firstOf } from '../../lists/editing/first-of';
import { kindOf } from './kinds';
import { t as editingText } from '../../lists/editing/messages';
import { t } from './messages';
import './backup.css';

/** What a merge has done that a person may want to put right. */
export function Surprises({ details }: { details: Detail[] }): VNode | null {
  const named = (wanted: Detail['kind']): string[] =>
    details.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  const ofItems = details.flatMap(({ shelf, name, items }) => {
    if (!items) return [];
    const { twice, deleted } = items;
    if (kindOf(shelf) !== 'classes')
      return twice.length
        ? editingText.keptTwice({ name, count: twice.length, terms: firstOf(twice) })
        : [];
    return [
      twice.length && t.pupilsTwice({ name, names: firstOf(twice) }),
      deleted.length && t.pupilsErased({ name, names: firstOf(deleted) }),
    ];
  });
  const [deleted, back] = [named('deleted'), named('back')];
  const sentences = [
    deleted.length && t.wereDeleted({ names: firstOf(deleted) }),
    back.length && t.areBack({ names: firstOf(back) }),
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
