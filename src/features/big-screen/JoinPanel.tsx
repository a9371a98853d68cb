import type { VNode } from 'preact';
import { Button, Card, Icon, musicOn, muted, PixelArt, runningAudio } from '../../ui';
import { QrCode } from '../../ui/atoms/QrCode';
import { DoorBadges, inviteLink, siteName } from '../../shell/lobby/Invite';
import { RoomCode } from '../../shell/joining/RoomCode';
import { MASCOT } from '../../shell/page/mascot';
import type { RoomProps } from '../../shell/visit/context';
import { codeHidden } from '../../shell/session/hidden-code';
import { t } from './messages';
import { t as lobbyText } from '../../shell/lobby/messages';

const NOTES = '..###### ..###### ..#....# ..#....# ..#....# ###..### ###..### ........';
const NO_NOTES = '..##.... ..###... ..#..... ..#..#.# ..#...#. ###..#.# ###..... ........';
const FULL_SCREEN = '###..### #......# #......# ........ ........ #......# #......# ###..###';

/** How to get in: large in the lobby, and small beside a match or a night's standings, for latecomers. */
export function JoinPanel({ context, isSmall }: RoomProps & { isSmall: boolean }): VNode | null {
  if (isSmall && context.hidesCode) return null;
  return (
    <Card class={isSmall ? 'tv-rail' : 'tv-join'} title={context.hidesCode ? t.hidden : t.join}>
      {context.hidesCode ? (
        <PixelArt art={MASCOT.happy} />
      ) : (
        <>
          <RoomCode code={context.code} />
          <QrCode text={inviteLink(context.code)} label={lobbyText.scan} />
          <p>
            <span class="muted">{t.typeAt}</span> <Address text={siteName()} />
          </p>
        </>
      )}
      <DoorBadges context={context} />
    </Card>
  );
}

/** Breaks after `//` or before the port or a path, so that no number is split across lines. */
function Address({ text }: { text: string }): VNode {
  const [, scheme, rest] = /^(\w+:\/\/)?(.*)$/.exec(text)!;
  const parts = [scheme, ...rest!.split(/(?=[:/]|\.\D)/)];
  return <b class="clear-type">{parts.map((part) => [part, <wbr />])}</b>;
}

export function TvButtons(): VNode {
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <>
      {/* A browser stays silent until its page has been touched. */}
      {!runningAudio.value && !muted.value && <span class="small tv-hint">{t.clickForSound}</span>}
      <Button
        variant="ghost"
        label={musicOn.value ? t.musicOff : t.musicOn}
        onClick={() => (musicOn.value = !musicOn.value)}
      >
        <Icon rows={musicOn.value ? NOTES : NO_NOTES} />
      </Button>
      <Button
        variant="ghost"
        icon={codeHidden.value ? 'eye' : 'eye-off'}
        label={codeHidden.value ? t.showCode : t.hideCode}
        onClick={() => (codeHidden.value = !codeHidden.value)}
      />
      {document.fullscreenEnabled && (
        <Button variant="ghost" label={t.fullScreen} onClick={toggleFullScreen}>
          <Icon rows={FULL_SCREEN} />
        </Button>
      )}
    </>
  );
}
