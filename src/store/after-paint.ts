/** A hidden page draws no frames, so this is the longest wait for one. */
const FRAME_MS = 100;

/** Runs a job once the screen shows what has just changed. */
export function afterPaint(job: () => void): void {
  let timer = setTimeout(() => (cancelAnimationFrame(frame), job()), FRAME_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(job);
  });
}
