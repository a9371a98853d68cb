// A whole Pixel Battle with 100 devices: 99 guests draw and vote over PeerJS.
import { playFullRoom, withApp } from './browser';
import { percentile, report } from './report';

await withApp(async (browser, server) => {
  const { log } = await playFullRoom(browser, server, 'pixel-battle');
  report('Input to its acknowledgement, p95', percentile(log.answerMs, 95), 'ms');
});
