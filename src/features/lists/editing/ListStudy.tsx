import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE } from '../../../modes/catalogue';
import { listToOpen, type WordList } from '../../../storage/lists';
import { Button, Icon, Modal, labelled } from '../../../ui';
import { DirectionSelect } from '../../../ui/words/DirectionSelect';
import { KnownWords } from '../../../kit/rows/ui/KnownWords';
import type { Direction } from '../../../words/list';
import type { KnownRow } from '../../../words/strength';
import { ShareButtons } from '../sharing/ShareButtons';
import { ModeTile } from '../../../shell/modes/ModeTile';
import { navigate } from '../../../shell/address/route';
import { t } from './messages';

const STUDY_MODE = 'word-solo';
const PRINTER = '..####.. ..#..#.. ######## ######.# ######## #.#..#.# ..#..#.. ..####..';

interface Props {
  list: WordList;
  /** Undefined until its progress is read. */
  rows: KnownRow[] | undefined;
  edit(): void;
  print(): void;
  turn(direction: Direction): void;
}

/** How much of a list is known, and the ways into it. */
export function ListStudy({ list, rows, edit, print, turn }: Props): VNode {
  const [isChoosing, setChoosing] = useState(false);
  const isQuiz = list.rows.every((row) => row.length > 2);

  function open(mode: string, study: boolean): void {
    listToOpen.value = { id: list.id, study };
    navigate(`#/new/${mode}`);
  }

  return (
    <div class="list-study">
      {rows && <KnownWords rows={rows} languages={list.languages} />}
      {!isQuiz && <DirectionSelect list={list} onValue={turn} />}
      <div class="lists-actions">
        <Button
          variant="primary"
          icon="book"
          label={labelled(t.study, list.name)}
          onClick={() => open(STUDY_MODE, true)}
        >
          {t.study}
        </Button>
        <Button
          variant="action"
          icon="play"
          label={labelled(t.play, list.name)}
          onClick={() => setChoosing(true)}
        >
          {t.play}
        </Button>
        <ShareButtons list={list} />
        <Button label={labelled(t.print, list.name)} onClick={print}>
          <Icon rows={PRINTER} />
          {t.print}
        </Button>
      </div>
      {!isQuiz && !list.languages.some(Boolean) && (
        <Button variant="ghost" icon="sound" onClick={edit}>
          {t.nameLanguages}
        </Button>
      )}
      {isChoosing && (
        <Modal
          title={t.chooseGame({ name: list.name })}
          class="modal-wide"
          onClose={() => setChoosing(false)}
        >
          <div class="mode-grid">
            {CATALOGUE.filter(({ card }) => card.group === 'words').map(({ card }) => (
              <button key={card.id} class="mode-tile" onClick={() => open(card.id, false)}>
                <ModeTile card={card} />
              </button>
            ))}
          </div>
        </Modal>
      )}
    </div>
  );
}
