/** Calls `work` so many milliseconds after a call, and once for all the calls in that time. */
export function paced(milliseconds: number, work: () => void): () => void {
  let waiting = false;
  return () => {
    if (!waiting) {
      waiting = true;
      setTimeout(() => {
        waiting = false;
        work();
      }, milliseconds);
    }
  };
}
