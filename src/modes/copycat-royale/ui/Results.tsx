import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { accuracyOf } from '../../../pixels/compare';
import { EMPTY_PICTURE } from '../../../pixels/picture';
import { Badge, classes, nameOf, PlayerName, Timer, type SoundName } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { CopyLayout, MarkedCopy, Original, PictureActions, shared } from '../../../kit/copying/ui';
import { finalPlaceOf } from '../cut';
import type { Action, ViewOf } from '../state';
import { copyTitle } from '../titles';
import { wordingOf } from '../../../ui/phrases';
import { CutList } from './CutList';
import { roundName } from './RoundHeading';
import { usePractice } from './Sidelines';
import { t } from './messages';

type Round = ViewOf<'royale-results'>;

export function fateOf(
  { copies, cut, alive, standings }: Round,
  me: SeatId | null,
): { text: string; sound: SoundName } {
  const index = copies.findIndex(({ seat }) => seat === me);
  const place = index < 0 ? undefined : finalPlaceOf(standings, me);
  if (cut === 0) return { text: place ? t.yourPlace({ place }) : t.finalCopies, sound: 'reveal' };
  if (place) return { text: t.out({ place }), sound: 'lose' };
  if (index >= 0) return { text: t.through, sound: 'correct' };
  return {
    text: me !== null && alive.includes(me) ? t.safe : t.knockedOut({ players: cut }),
    sound: 'reveal',
  };
}

export function Results(screen: ScreenProps<Round, Action>): VNode {
  const { view, me, player, now, matchId } = screen;
  const { reference, copies } = view;
  const { author } = reference;
  const [practice] = usePractice(matchId, view.round);
  const [picked, setPicked] = useState<SeatId | null>(null);
  const fate = fateOf(view, me);
  const shown = copies.find(({ seat }) => seat === (picked ?? me)) ?? copies[0]!;
  const practised = picked === null && practice !== EMPTY_PICTURE && reference.picture;

  return (
    <CopyLayout class="royale-results" sound={fate.sound}>
      <div class="copy-heading">
        <h2 class={classes('copy-verdict', fate.sound === 'lose' && 'royale-bad')}>{fate.text}</h2>
        <div class="copy-footer">
          <Badge>{roundName(view)}</Badge>
          <Timer endsAt={view.endsAt} now={now} quiet />
        </div>
      </div>
      <div class="royale-pair">
        <Original picture={reference.picture} author={author}>
          {author === null ? (
            <p class="copy-subject">{wordingOf(reference.title)}</p>
          ) : (
            <div class="royale-author">
              <PlayerName player={player(author)} />
              {view.alive.includes(author) && <Badge tone="success">{t.author}</Badge>}
            </div>
          )}
          <PictureActions screen={screen} {...reference} />
        </Original>
        {practised ? (
          <MarkedCopy
            reference={practised}
            copy={{
              seat: null,
              picture: practice,
              accuracy: accuracyOf(practised, practice, view.strict),
            }}
            name={t.practiceCopy}
            label={t.practiceCopy}
          />
        ) : (
          <MarkedCopy
            key={shown.seat}
            reference={reference.picture}
            copy={shown}
            name={<PlayerName player={player(shown.seat)} you={shown.seat === me} />}
            label={shared.copyBy({ name: nameOf(player(shown.seat)) })}
            winner={shown.place === 1}
          >
            <PictureActions
              screen={screen}
              picture={shown.picture}
              title={copyTitle(reference)}
              author={shown.seat}
            />
          </MarkedCopy>
        )}
      </div>
      <CutList
        view={view}
        me={me}
        player={player}
        chosen={practised ? null : shown.seat}
        onChoose={setPicked}
      />
    </CopyLayout>
  );
}
