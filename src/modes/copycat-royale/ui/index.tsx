import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { art } from '../../../pixels/art';
import { keepPodium } from '../../../storage/gallery';
import { Countdown, PixelArt, PlayerName } from '../../../ui';
import { DrawingStage, TooFewCells } from '../../../ui/drawing';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import {
  Frame,
  Heading,
  EYE,
  Memorise,
  PENCIL,
  PictureActions,
  shared,
  Watching,
} from '../../../kit/copying/ui';
import { keepPictures } from '../../../kit/pictures/ui/keepPictures';
import { card } from '../card';
import type { Action, Reason, View, ViewOf } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { fateOf, Results } from './Results';
import { RoundHeading, roundName, stakesOf } from './RoundHeading';
import { Sidelines } from './Sidelines';
import { strings } from './strings';
import { podiumIn, Winner } from './Winner';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './royale.css';

function Reference(screen: ScreenProps<ViewOf<'royale-show-reference'>, Action>): VNode {
  const { view, me, player, now } = screen;
  const { author, title } = view.reference;
  const t = strings();
  const isSafe = author !== null && author === me && view.alive.includes(author);
  return (
    <Memorise
      view={view}
      now={now}
      heading={<RoundHeading view={view} title={shared().memorise} />}
    >
      {author === null ? (
        <p class="copy-subject">{wordingOf(title)}</p>
      ) : (
        <div class="royale-author">
          {t.by}
          <PlayerName player={player(author)} you={author === me} avatar />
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

function Screen(screen: ScreenProps<View, Action>): VNode {
  const { view, now } = screen;
  const t = strings();
  switch (view.phase) {
    case 'countdown':
      return (
        <Frame class="royale-countdown">
          <Countdown endsAt={view.endsAt} now={now}>
            <PixelArt art={card.art} size="min(24cqmin, 9rem)" />
            <p class="muted">{t.intro(view.alive.length)}</p>
          </Countdown>
        </Frame>
      );
    case 'royale-initial-drawing':
      if (!view.drawing.mine)
        return (
          <Watching {...screen} view={view} heading={<Heading title={t.drawingOriginals} />} />
        );
      return (
        <DrawingStage
          {...screen}
          drawing={view.drawing}
          header={<Heading title={t.drawOriginal} />}
        />
      );
    case 'royale-show-reference':
      return <Reference key={view.startsAt} {...screen} view={view} />;
    case 'royale-drawing':
      if (!view.drawing.mine) return <Sidelines key={view.round} {...screen} view={view} />;
      return (
        <DrawingStage
          {...screen}
          drawing={view.drawing}
          header={<RoundHeading view={view} title={shared().draw} />}
        />
      );
    case 'royale-results':
      return <Results key={view.round} {...screen} view={view} />;
    case 'royale-winner':
      return <Winner {...screen} view={view} />;
  }
}

function announce(view: View, me: SeatId | null): string {
  const t = strings();
  switch (view.phase) {
    case 'countdown':
      return t.intro(view.alive.length);
    case 'royale-initial-drawing':
      return view.drawing.mine ? `${t.drawOriginal}. ${t.originalHint}` : t.drawingOriginals;
    case 'royale-show-reference':
      return `${roundName(view)}. ${shared().memorise}`;
    case 'royale-drawing':
      return view.drawing.mine ? shared().draw : shared().drawing;
    case 'royale-results':
      return fateOf(view, me).text;
    case 'royale-winner':
      return t.finalRanking;
  }
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen,
  announce,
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
  refusals: () => drawingRefusals(),
  keep: keepPictures,
  keepShared: ({ view, ...shown }) =>
    view.phase === 'royale-winner' && keepPodium(podiumIn({ view, ...shown })),
};
