import type { VNode } from 'preact';
import { DIRECTIONS, type Direction, type ListLanguages } from '../../words/list';
import { Select } from '../atoms/Select';
import { languageName } from './languages';
import { t } from './messages';

interface Props {
  list: { languages: ListLanguages; direction?: Direction };
  onValue(direction: Direction): void;
}

/** Names the directions by the list's languages, where it has two. */
export function DirectionSelect({ list, onValue }: Props): VNode {
  const [first, second] = list.languages.map((tag) => tag && languageName(tag));
  const labels =
    first && second && first !== second
      ? { ...t.directions, forwards: `${first} › ${second}`, backwards: `${second} › ${first}` }
      : t.directions;
  const options = DIRECTIONS.map((value) => ({ value, label: labels[value] }));
  return (
    <Select
      label={t.direction}
      value={list.direction ?? 'forwards'}
      options={options}
      onValue={onValue}
    />
  );
}
