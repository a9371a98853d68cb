import type { VNode } from 'preact';
import type { WordList } from '../../../storage/lists';
import { Select } from '../../../ui';
import { t } from './messages';
import { t as reportsText } from '../reports/messages';

interface ListSelectProps {
  lists: WordList[];
  /** Undefined is the built-in words. */
  chosen: WordList | undefined;
  onChoose(list: WordList | undefined): void;
}

export const optionsFor = (lists: WordList[]): { value: string; label: string }[] =>
  lists.map(({ id, name }) => ({ value: id, label: name }));

export const ListSelect = ({ lists, chosen, onChoose }: ListSelectProps): VNode => (
  <Select
    label={t.nextList}
    value={chosen?.id ?? ''}
    options={[...optionsFor(lists), { value: '', label: reportsText.builtIn }]}
    onValue={(id) => onChoose(lists.find((list) => list.id === id))}
  />
);
