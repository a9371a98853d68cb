import type { VNode } from 'preact';
import type { WordList } from '../../../storage/lists';
import { Select } from '../../../ui';
import { strings as reportStrings } from '../reports/strings';
import { strings } from './strings';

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
    label={strings().nextList}
    value={chosen?.id ?? ''}
    options={[...optionsFor(lists), { value: '', label: reportStrings().builtIn }]}
    onValue={(id) => onChoose(lists.find((list) => list.id === id))}
  />
);
