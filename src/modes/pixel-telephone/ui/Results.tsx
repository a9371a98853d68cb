import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import { Icon, Modal, PlayerPicture } from '../../../ui';
import { Finale, TypedLine } from '../../shared/scenes/ui';
import { card } from '../card';
import { isPicture } from '../state';
import { KeepChain, type PhaseProps } from './parts';
import { strings } from './strings';
import { Step, Thread } from './Thread';

const PICTURES_IN_A_ROW = 3;

export function Results(props: PhaseProps<'results'>): VNode {
  const { chains } = props.view;
  const [opened, setOpened] = useState<number | null>(null);
  const t = strings();
  if (chains.length === 0) {
    return (
      <div class="scene-empty">
        <Icon name="mute" />
        <h2>{t.nothing}</h2>
        <p class="muted">{t.nothingHint}</p>
      </div>
    );
  }

  const bestPictureBy = (artist: SeatId): Picture | null =>
    chains
      .flat()
      .filter(({ seat }) => seat === artist)
      .sort((a, b) => b.hearts - a.hearts)
      .map(({ work }) => work)
      .find(isPicture) ?? null;
  return (
    <Finale
      screen={props}
      title={card.name}
      pictureOf={bestPictureBy}
      detail={({ score = 0 }) => t.hearts(score)}
    >
      <ul class="telephone-chains" aria-label={t.chains}>
        {chains.map((steps, chain) => {
          const { work, seat } = steps[0]!;
          const pictures = steps.flatMap((step) =>
            isPicture(step.work) ? [<PlayerPicture picture={step.work} seat={step.seat} />] : [],
          );
          return (
            <li key={chain}>
              <button type="button" onClick={() => setOpened(chain)}>
                <TypedLine line={isPicture(work) ? null : work} seat={seat} />
                {pictures.slice(0, PICTURES_IN_A_ROW)}
              </button>
            </li>
          );
        })}
      </ul>
      {opened !== null && (
        <Modal
          title={t.chain(opened + 1, chains.length)}
          class="telephone-dialog"
          onClose={() => setOpened(null)}
        >
          <KeepChain screen={props} chain={opened} steps={chains[opened]!} />
          <Thread>
            {chains[opened]!.map((_, index, steps) => (
              <Step key={index} screen={props} chain={opened} steps={steps} index={index} />
            ))}
          </Thread>
        </Modal>
      )}
    </Finale>
  );
}
