// A little under what `Network` promises.
export const DIAL_MS = 11_000;
export const REGISTER_MS = 7000;
export const CHECK_MS = 2000;

/** Gives `otherwise` if `work` takes longer. */
export function within<Result, Otherwise>(
  ms: number,
  work: Promise<Result>,
  otherwise: Otherwise,
): Promise<Result | Otherwise> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(resolve, ms, otherwise);
    work.then(resolve, reject).finally(() => clearTimeout(deadline));
  });
}
