import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keepPodium, type KeptPodium } from '../../../storage/gallery';
import { Modal, PlayerPicture, usePages } from '../../../ui';
import { PictureResults, podiumOf } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { ShownMatch } from '../../../kit/screens';
import { TypedLine } from '../../../kit/writing/ui';
import { isPicture, GAME_TITLE } from '../state';
import type { View, ViewOf } from '../view';
import { t } from './messages';
import { KeepChain, keepIfOwn, type PhaseProps } from './parts';
import { Step, Thread } from './Thread';

const PICTURES_IN_A_ROW = 3;

function podiumIn({ view, ...shown }: ShownMatch<ViewOf<'results'>>): KeptPodium | null {
  const pictures = view.chains
    .flat()
    .sort((a, b) => b.hearts - a.hearts)
    .flatMap(({ seat, work }) => (isPicture(work) ? { seat: seat!, picture: work } : []));
  return podiumOf(shown, GAME_TITLE, pictures);
}

/** The podium, and each of the player's chains from the moment it has been revealed. */
export function keepShared({ view, ...shown }: ShownMatch<View>): void {
  if (view.phase === 'reveal' && view.isSummary) keepIfOwn(shown, view.chain, view.steps);
  if (view.phase !== 'results') return;
  void keepPodium(podiumIn({ view, ...shown }));
  view.chains.forEach((steps, chain) => keepIfOwn(shown, chain, steps));
}

function Chains(props: PhaseProps<'results'>): VNode {
  const { chains } = props.view;
  const [opened, setOpened] = useState<number | null>(null);
  const list = usePages<HTMLUListElement>(chains.length);
  return (
    <>
      <ul ref={list} class="phase-list telephone-chains">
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
          title={t.chain({ chain: opened + 1, chains: chains.length })}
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
    </>
  );
}

export function TelephoneResults(props: PhaseProps<'results'>): VNode {
  if (props.view.chains.length === 0)
    return <Results screen={props} title={t.nothing} story={t.nothingHint} />;
  return (
    <PictureResults
      screen={props}
      detail={({ score = 0 }) => t.hearts({ count: score })}
      extra={{ name: t.chains, icon: 'picture', content: <Chains {...props} /> }}
      podium={podiumIn(props)}
    />
  );
}
