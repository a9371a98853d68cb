// A worker that sends an empty message at the interval it is told, or stops at 0.
let interval: ReturnType<typeof setInterval> | undefined;

onmessage = ({ data: everyMs }: MessageEvent<number>) => {
  clearInterval(interval);
  if (everyMs) interval = setInterval(() => postMessage(null), everyMs);
};
