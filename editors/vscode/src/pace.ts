/**
 * Calls `work` as soon as the present burst of calls is over, and then at most once in so many milliseconds.
 * The last call is never dropped.
 */
export function paced(milliseconds: number, work: () => void): () => void {
  let waiting = false;
  let last = -Infinity;
  return () => {
    if (!waiting) {
      waiting = true;
      setTimeout(
        () => {
          waiting = false;
          last = performance.now();
          work();
        },
        Math.max(last + milliseconds - performance.now(), 0),
      );
    }
  };
}
