// A whole round of Zombie Pixel: the app hosts and draws, and 99 guests run over PeerJS.
import { TICK_MS } from '../../src/modes/zombie-pixel/pace';
import { playFullRoom, withApp } from './browser';
import { percentile, report } from './report';

const ON_TIME_MS = 20;

/** Runs in the host's page: notes when each tick's frames go out, and counts patches and frames drawn. */
function watchHost() {
  const [TICK, PARCEL] = [1, 2];
  const seen = { ticks: [], patches: 0, checkpoints: 0, frames: 0 };
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (frame) {
    if (frame[0] === TICK) {
      // The codec's bytes come behind the acknowledgement, and the heartbeat if there is one.
      const [low, high] = frame.subarray(frame[1] & 0x80 ? 9 : 2);
      const tick = low < 0x80 ? low : (low & 0x7f) | (high << 7);
      (seen.ticks[tick] ??= { first: performance.now(), last: 0, frames: seen.frames }).last =
        performance.now();
    } else if (frame[0] === PARCEL && seen.ticks.length > 0) seen.patches++;
    send.call(this, frame);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (seen.ticks.length > 0) seen.checkpoints++;
    return put.apply(this, args);
  };
  // Asking for frames of its own would add to the host's work.
  const { requestAnimationFrame } = window;
  let lastTime;
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame((time) => {
      if (time !== lastTime) seen.frames++;
      draw((lastTime = time));
    });
  window.seen = seen;
}

async function measure(browser, server, cpuSlowdown: number) {
  console.log(`\nThe host's CPU slowed ${cpuSlowdown} times`);
  const options = { prepare: watchHost, cpuSlowdown };
  const { host, log } = await playFullRoom(browser, server, 'zombie-pixel', options);
  const { ticks, patches, checkpoints } = await host.evaluate(() => window.seen);
  // A tick that had no frame of its own went out with the next.
  const sent = Array.from(ticks, (_, tick) => ticks.slice(tick).find(Boolean)).slice(1);
  // No tick runs early, so the earliest one gives the schedule.
  const start = Math.min(...sent.map(({ first }, index) => first - index * TICK_MS));
  const lateness = (edge) => sent.map((tick, index) => tick[edge] - start - index * TICK_MS);
  const onTime = lateness('first').filter((ms) => ms <= ON_TIME_MS).length;
  const seconds = (sent.at(-1).first - sent[0].first) / 1000;

  report('Input to its acknowledgement, p95', percentile(log.answerMs, 95), 'ms', { under: 200 });
  report('Input to the view that shows its step, p95', percentile(log.shownMs, 95), 'ms', {
    atMost: 200,
  });
  report(
    `Ticks within ${ON_TIME_MS} ms of their time, of ${sent.length}`,
    (100 * onTime) / sent.length,
    '%',
    { atLeast: 99 },
  );
  report("A tick's time to its first frame, p99", percentile(lateness('first'), 99), 'ms');
  report("A tick's time to its last frame, p99", percentile(lateness('last'), 99), 'ms');
  report('Frames that the host drew', (sent.at(-1).frames - sent[0].frames) / seconds, '/s');
  report('Patches sent to the holders', patches / seconds, '/s', { atLeast: 1 });
  report('Checkpoints written', checkpoints / seconds, '/s', { atLeast: 1 });
  await host.close();
}

await withApp(async (browser, server) => {
  for (const cpuSlowdown of process.env.SLOWDOWN ? [Number(process.env.SLOWDOWN)] : [1, 4])
    await measure(browser, server, cpuSlowdown);
});
