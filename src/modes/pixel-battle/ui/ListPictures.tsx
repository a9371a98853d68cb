// The owner's view of the pictures that were drawn for a word list. It loads on demand.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { storageNews } from '../../../storage/database/news';
import { changeRows, lists, type WordList } from '../../../storage/lists';
import {
  Button,
  classes,
  Icon,
  isHidden,
  isPictureHidden,
  labelled,
  playSound,
  toast,
} from '../../../ui';
import { tabValue } from '../../../ui/base/tab-value';
import type { WordPicture } from '../../../words/media';
import { CellPicture } from '../../../kit/media/ui';
import { Showcase, type ShowcaseItem } from '../../../kit/pictures/ui/Showcase';
import { promptOf } from '../content';
import { lookOf, placeOf, withAdded, withoutAdded, type Place } from '../joining';
import type { DrawnWord } from '../state';
import { t } from './messages';
import type { PhaseProps } from './parts';

/** What the owner has decided in one match, by the word's index. */
interface Choices {
  matchId: string;
  /** How often they have asked for another of the pictures that tie. */
  turns: Record<number, number>;
  /** Holds only while the row is the same, so that nobody agrees to replace a picture unseen. */
  ticks: Record<number, { isOn: boolean; row: string }>;
  replaced: Record<number, WordPicture | undefined>;
}

const stored = tabValue<Choices | null>('battle-list-choices', null);

interface Offer {
  index: number;
  drawn: DrawnWord;
  place: Place | null;
  /** Those that this device has not hidden. */
  rivals: DrawnWord['best'];
  shown: DrawnWord['best'][number] | undefined;
  isTicked: boolean;
}

function offerOf(drawn: DrawnWord, index: number, place: Place | null, choices: Choices): Offer {
  const rivals = drawn.best.filter(
    ({ seat, picture }) => !isHidden(seat) && !isPictureHidden(picture),
  );
  const shown = place?.joined
    ? drawn.best.find(({ picture }) => picture === place.joined)
    : rivals[(choices.turns[index] ?? 0) % rivals.length];
  const tick = choices.ticks[index];
  const isOpen = !!place && !!shown && !place.joined;
  const isTicked =
    isOpen && (tick?.row === lookOf(place) ? tick.isOn : !place.other && !place.isChanged);
  return { index, drawn, place, rivals, shown, isTicked };
}

function Choice({ offer, choices }: { offer: Offer; choices: Choices }): VNode {
  const { index, place, rivals, shown, isTicked } = offer;
  if (!place || !shown)
    return <p class="battle-choice muted">{place ? t.list.hidden : t.list.gone}</p>;
  if (place.joined)
    return (
      <p class="battle-choice battle-joined pop-in">
        <Icon name="check" /> {t.list.joined}
      </p>
    );
  const word = promptOf(place.word);
  const action = place.other ? t.list.replace : t.list.take;
  const tick = (isOn: boolean): void => {
    stored.value = {
      ...choices,
      ticks: { ...choices.ticks, [index]: { isOn, row: lookOf(place) } },
    };
  };
  const turn = (): void => {
    stored.value = { ...choices, turns: { ...choices.turns, [index]: rivals.indexOf(shown) + 1 } };
  };
  return (
    <>
      {place.isChanged && <p class="battle-choice">{t.list.changed({ word })}</p>}
      {rivals.length > 1 && (
        <Button
          size="sm"
          variant="ghost"
          icon="refresh"
          class="battle-choice"
          title={t.list.another}
          onClick={turn}
        >
          {t.list.tie({ number: rivals.indexOf(shown) + 1, count: rivals.length })}
        </Button>
      )}
      <label class="battle-choice">
        <input
          type="checkbox"
          aria-label={labelled(action, word)}
          checked={isTicked}
          onChange={(event) => tick(event.currentTarget.checked)}
        />
        {action}
        {place.other && <CellPicture picture={place.other} />}
      </label>
    </>
  );
}

interface Props {
  screen: PhaseProps<'standings'>;
  /** What everyone else sees. */
  items: ShowcaseItem[];
}

export function ListPictures({ screen, items }: Props): VNode | null {
  const { matchId } = screen;
  const { id, drawn: words } = screen.view.list!;
  const [list, setList] = useState<WordList | null>();
  useEffect(
    () => void lists.atHand.value(id).then((read) => setList(read ?? null)),
    [storageNews.value],
  );
  const places = useMemo(() => list && words.map((word) => placeOf(word, list)), [list]);
  if (list === undefined) return null;
  if (!list || !places)
    return (
      <>
        <p class="small">{t.list.missing}</p>
        <Showcase screen={screen} items={items} isFinal />
      </>
    );

  const choices: Choices =
    stored.value?.matchId === matchId
      ? stored.value
      : { matchId, turns: {}, ticks: {}, replaced: {} };
  const offers = words.map((word, index) => offerOf(word, index, places[index] ?? null, choices));
  const ticked = offers.filter(({ isTicked }) => isTicked);
  const joined = places.filter((place) => place?.joined).length;
  const isDone = ticked.length === 0 && joined > 0;

  async function save(change: Parameters<typeof changeRows>[1]): Promise<void> {
    if (await changeRows(id, change)) playSound('reveal');
    else toast(t.list.notSaved, 'warning');
  }
  function add(): Promise<void> {
    const replaced = Object.fromEntries(ticked.map(({ index, place }) => [index, place!.other]));
    stored.value = { ...choices, replaced: { ...choices.replaced, ...replaced } };
    const additions = ticked.map(({ drawn, shown, place }) => ({
      drawn,
      pixels: shown!.picture,
      seen: place!,
    }));
    return save((now) => withAdded(now, additions));
  }
  const tiles = offers.map((offer): ShowcaseItem => ({
    ...(offer.shown ?? offer.drawn.best[0]!),
    id: offer.index,
    title: { text: promptOf(offer.drawn.word) },
    footer: <Choice offer={offer} choices={choices} />,
  }));
  return (
    <>
      <div class="battle-list-bar">
        <Button
          size="sm"
          variant="primary"
          class={classes(isDone && 'battle-done')}
          icon={isDone ? 'check' : 'plus'}
          disabled={ticked.length === 0}
          onClick={add}
        >
          <span aria-live="polite">
            {isDone ? t.list.added({ count: joined }) : t.list.add({ count: ticked.length })}
          </span>
        </Button>
        <Button
          size="sm"
          disabled={joined === 0}
          onClick={() => save((now) => withoutAdded(now, words, choices.replaced))}
        >
          {t.list.undo}
        </Button>
      </div>
      <Showcase screen={screen} items={tiles} isFinal />
    </>
  );
}
