// Where the tapper goes in a room.
import { signal } from '@preact/signals';
import { h } from 'preact';
import { withDefaults } from '../../../src/engine';
import { SettingsForm } from '../../../src/ui';
import { mount, scriptsLoaded, unmount } from './page';
import { Tapper } from './taps';

/** A seat has other controls on its turn than on another's, so one look at a phase is not enough. */
const LOOKS_PER_PHASE = 5;
const LOOKS_PER_KEY = 3;
const LONGEST_MS = 240_000;
const LOOK_MS = 6000;
const ANIMATION_MS = 2000;
const MOST_TAPS = 25;
const LOBBY_TAPS = 12;

/** The seat and the spectator try every control that they meet, while everyone waits for them. */
export async function tapThrough(room) {
  const { seat, spectator } = room.viewers;
  const { play } = room;
  const looks = new Map();
  const mayLook = (at, most) => looks.set(at, (looks.get(at) ?? 0) + 1).get(at) <= most;
  // Where the owner sets the pace, the match stands still once the tapper has lost interest.
  const end = room.time.now() + LONGEST_MS;
  while (room.match && room.time.now() < end) {
    const { view, ending } = room.match;
    if (ending) await room.command({ type: 'skip', what: 'reveal' });
    if (
      ending ||
      (mayLook(room.match.key, LOOKS_PER_KEY) && mayLook(`all ${view.phase}`, LOOKS_PER_PHASE))
    ) {
      room.play = () => ({ againInMs: 500 });
      for (const viewer of [spectator, seat]) await tapAround(room, viewer);
      room.play = play;
    }
    if (ending) break;
    const key = room.match?.key;
    const lookAt = room.time.now() + LOOK_MS;
    await room.playUntil((match) => match.key !== key || room.time.now() > lookAt);
  }
  await room.finish();
}

/** The owner's settings, with what the mode adds to them, by themselves. */
export async function tapLobbyExtras(room) {
  const label = signal(null);
  const attach = async (attachment) => {
    const refusal = await room.owner.session.command({ type: 'attach', attachment });
    if (!refusal) label.value = attachment?.label ?? null;
    return refusal;
  };
  const settings = withDefaults(room.mode.settings);
  const Form = () =>
    h(SettingsForm, {
      list: room.mode.settings,
      labels: room.ui.settingLabels(),
      values: settings,
      onChange() {},
    });
  const Extras = () =>
    h(
      'div',
      { class: 'stage' },
      h(room.ui.lobby?.Extras, { settings, attachedLabel: label.value, attach }),
    );
  const root = mount([h(Form), h(Extras)]);
  const tapper = new Tapper(root);
  for (let tap = 0; tap < LOBBY_TAPS; tap++) {
    await scriptsLoaded();
    await room.time.run(50);
    tapper.tap();
  }
  unmount(root);
  await room.time.run(200);
}

async function tapAround(room, { display, tapper }) {
  display.setLive(true);
  await room.displays.settle();
  for (let tap = 0; tap < MOST_TAPS && tapper.isCurious; tap++) {
    tapper.tap();
    await room.displays.settle();
    // Some controls come only when an animation is over.
    if (!tapper.isCurious && !room.match?.ending) await room.time.run(ANIMATION_MS);
  }
  tapper.tidyUp();
  display.setLive(false);
}
