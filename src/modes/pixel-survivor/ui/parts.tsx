import type { ComponentChildren, VNode } from 'preact';
import { classes, Icon, PixelArt, playSound } from '../../../ui';
import type { Element } from '../content/types';
import type { Action, Line, Run } from '../rules/state';
import { ELEMENT_ICONS, ICONS, ITEM_ICONS } from './art/icons';
import { amountOf, describeItem, elementName, sourceName } from './wording/describe';
import { t as content } from './wording/messages';

export interface SceneProps<Shown> {
  run: Run;
  scene: Shown;
  send(action: Action): Promise<string | null>;
}

export function Sprite(props: { art: string; label?: string; class?: string }): VNode {
  return <PixelArt {...props} board={false} class={classes('sv-sprite', props.class)} />;
}

/** An icon in a line of text. */
export function Glyph(props: { art: string; label?: string }): VNode {
  return <PixelArt {...props} board={false} class="sv-glyph" />;
}

export function ElementGlyph({ element }: { element: Element }): VNode {
  return <Glyph art={ELEMENT_ICONS[element]} label={elementName(element)} />;
}

interface EntryProps {
  art?: string;
  title: ComponentChildren;
  /** At the end of the title's line: a price, a chance. */
  tag?: ComponentChildren;
  children?: ComponentChildren;
}

/** A picture, a title and small print. */
export function Entry({ art, title, tag, children }: EntryProps): VNode {
  return (
    <span class="sv-entry">
      {art && <Sprite art={art} />}
      <span>
        <span class="sv-entry-head">
          <b>{title}</b> {tag && <span>{tag}</span>}
        </span>{' '}
        <small>{children}</small>
      </span>
    </span>
  );
}

interface ChoiceProps extends EntryProps {
  onPick(): void;
  /** It keeps the focus, so that a keyboard player does not lose their place between turns. */
  blocked?: boolean;
  /** For one of several settings. */
  chosen?: boolean;
  class?: string;
}

export function Choice({ onPick, blocked, chosen, class: name, ...entry }: ChoiceProps): VNode {
  const pick = (): void => {
    if (blocked) return;
    playSound('tap');
    onPick();
  };
  return (
    <button
      type="button"
      class={classes('sv-choice', name)}
      aria-disabled={blocked}
      aria-pressed={chosen}
      onClick={pick}
    >
      <Entry {...entry} tag={chosen ? <Icon name="check" /> : entry.tag} />
    </button>
  );
}

const GAIN_ICONS: Record<string, string> = {
  ...ICONS,
  hp: ICONS.maxHp,
  mana: ICONS.maxMana,
  crit: ICONS.luck,
};

/** What the last step gave and took. */
export function Gains({ run }: { run: Run }): VNode {
  const gain = (line: Line): VNode | false =>
    line.kind === 'found' ? (
      <li class="sv-found">
        <Entry art={ITEM_ICONS[line.item]} title={content.items[line.item]}>
          {describeItem(line.item)}
        </Entry>
      </li>
    ) : line.kind === 'revived' ? (
      <li>{content.story.revived({ relic: sourceName(line.source) })}</li>
    ) : (
      line.kind === 'change' && (
        <li>
          <Glyph art={GAIN_ICONS[line.what] ?? ICONS.defence} /> {amountOf(line.what, line.amount)}
        </li>
      )
    );
  return (
    <ul key={run.step} class="sv-gains">
      {freshLines(run).map(gain)}
    </ul>
  );
}

export const freshLines = (run: Run): Line[] => run.log.filter(({ step }) => step === run.step);
