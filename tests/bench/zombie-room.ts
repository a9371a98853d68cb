// A full Zombie Pixel room of real host and guest code, on the simulator's clock and network.
import { mode } from '../../src/modes/zombie-pixel/mode';
import { World } from '../sim/world';
import { playZombiePixel } from './players';

export const SEATS = 100;

/**
 * Everything that enters the host's code, a timer or a frame, goes through `meter`. What it sends
 * meanwhile is passed on afterwards, since the simulated network is no work of the host's.
 */
function meterHost({ platform }, meter: (run: () => void) => void) {
  const { after } = platform.clock;
  const { register } = platform.network;
  let held = null;
  const enter = (run) => {
    const frames = (held = []);
    meter(run);
    held = null;
    for (const [link, frame] of frames) link.send(frame);
  };
  const metered = (link) => ({
    ...link,
    send: (frame) => (held ? held.push([link, frame]) : link.send(frame)),
    listen: (listener) =>
      link.listen({ ...listener, frame: (frame) => enter(() => listener.frame(frame)) }),
  });
  platform.clock.after = (delayMs, run) => after(delayMs, () => enter(run));
  platform.network.register = (code, token, listener) =>
    register(code, token, { ...listener, link: (link) => listener.link(metered(link)) });
}

/** The host is a big screen, so that all 100 players and one more spectator are behind links. */
export async function openFullRoom(seed: string, { meter = (run) => run(), rules = mode } = {}) {
  const world = new World([rules], seed);
  const host = world.addDevice();
  meterHost(host, meter);
  host.create({ mode: mode.id, screen: true });
  await world.time.until(() => host.state.listing === 'listed');

  const guests = Array.from({ length: SEATS + 1 }, () => world.addDevice());
  for (const guest of guests) {
    guest.join(host.state.code);
    await world.time.until(() => guest.isIn);
    playZombiePixel(guest.session, guest.platform.clock, `${seed} ${guest.name}`);
  }
  const spectator = guests.at(-1);
  await spectator.command({ type: 'watch', watching: true });
  await world.time.run(2000);

  return {
    world,
    host,
    spectator,
    players: guests.slice(0, SEATS),
    /** From Start until all are back in the lobby. `eachTick` hears the match ten times a second of play. */
    async playRound(eachTick: (match) => void = () => {}) {
      const refusal = await host.command({ type: 'start' });
      if (refusal) throw new Error(`Start was refused: ${refusal}`);
      while (host.inside.host.match) {
        await world.time.run(100);
        const { match } = host.inside.host;
        if (match?.key === 'active') eachTick(match);
      }
      await world.time.run(100);
      if (world.errors.length > 0) throw world.errors[0];
      if (!guests.every((guest) => guest.isIn)) throw new Error('A guest was dropped');
    },
  };
}
