import type { VNode } from 'preact';
import { art } from '../../../pixels/art';
import { keepPodium } from '../../../storage/gallery';
import { Countdown, PixelArt, PlayerName } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import {
  CopyLayout,
  Heading,
  EYE,
  Memorise,
  PENCIL,
  PictureActions,
  shared,
  announceCopying,
  Copying,
} from '../../../kit/copying/ui';
import { keepPictures } from '../../../kit/pictures/ui/keepPictures';
import { card } from '../card';
import type { Action, Reason, View, ViewOf } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { fateOf, Results } from './Results';
import { RoundHeading, roundName, stakesOf } from './RoundHeading';
import { Sidelines } from './Sidelines';
import { podiumIn, Winner } from './Winner';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import { phaseScreens } from '../../../kit/phases/ui';
import './royale.css';

type Props<Name extends View['phase']> = ScreenProps<ViewOf<Name>, Action>;

function Reference(screen: Props<'royale-show-reference'>): VNode {
  const { view, me, player, now } = screen;
  const { author, title } = view.reference;
  const isSafe = author !== null && author === me && view.alive.includes(author);
  return (
    <Memorise view={view} now={now} heading={<RoundHeading view={view} title={shared.memorise} />}>
      {author === null ? (
        <p class="copy-subject">{wordingOf(title)}</p>
      ) : (
        <div class="royale-author">
          {t.by({
            player: () => <PlayerName player={player(author)} you={author === me} avatar />,
          })}
          <PictureActions screen={screen} {...view.reference} />
        </div>
      )}
      {view.leftOut ? (
        <TooFewCells />
      ) : (
        <p class={isSafe ? 'royale-good' : 'muted'}>{isSafe ? t.yours : stakesOf(view)}</p>
      )}
    </Memorise>
  );
}

const GetReady = ({ view, now }: Props<'countdown'>): VNode => (
  <CopyLayout class="royale-countdown">
    <Countdown endsAt={view.endsAt} now={now}>
      <PixelArt art={card.art} size="min(24cqmin, 9rem)" />
      <p class="muted">{t.intro({ players: view.alive.length })}</p>
    </Countdown>
  </CopyLayout>
);

const Originals = (screen: Props<'royale-initial-drawing'>): VNode => (
  <Copying
    screen={screen}
    heading={(title) => <Heading title={title} />}
    titles={{ draw: t.drawOriginal, drawing: t.drawingOriginals }}
  />
);

function Round(screen: Props<'royale-drawing'>): VNode {
  const { view } = screen;
  if (!view.drawing.mine) return <Sidelines {...screen} />;
  return (
    <Copying screen={screen} heading={(title) => <RoundHeading view={view} title={title} />} />
  );
}

const screens = phaseScreens<View, Action>(
  null,
  {
    countdown: [GetReady, ({ alive }) => t.intro({ players: alive.length })],
    'royale-initial-drawing': [
      Originals,
      ({ drawing }) => (drawing.mine ? t.originalHint : t.drawingOriginals),
    ],
    'royale-show-reference': [Reference, (view) => t.memoriseIn({ round: roundName(view) })],
    'royale-drawing': [Round, announceCopying],
    'royale-results': [Results, (view, me) => fateOf(view, me).text],
    'royale-winner': [Winner, () => t.finalRanking],
  },
  // A hidden reference is replaced within the same phase.
  ({ startsAt }) => startsAt,
);

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...screens,
  revealsItself: true,
  howTo: {
    art: [
      PENCIL,
      EYE,
      art('........ Y..YY..Y Y..YY..Y YY.YY.YY YYYYYYYY YRYBBYRY YYYYYYYY AAAAAAAA'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: drawingRefusals,
  keep: keepPictures,
  keepShared: ({ view, ...shown }) =>
    view.phase === 'royale-winner' && keepPodium(podiumIn({ view, ...shown })),
};
