/** Runs in the page, before its own scripts. Every figure ends when the next frame has been drawn. */
export function probes() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }),
    );
  const once = (holds) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('The page did not change.')), 60_000);
      const observer = new MutationObserver(() => holds() && (observer.disconnect(), resolve()));
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  const mainText = () =>
    ([...document.querySelectorAll('dialog')].at(-1) ?? document.querySelector('main')).textContent;

  window.usable = once(() => document.querySelector('main .primary')).then(painted);
  // Only a sheet and the floor have one.
  window.usable.catch(() => undefined);

  /** From the next touch's end, or key, to the paint of the change that it makes, or of the element `until`. */
  window.timeTap = (event, until) => {
    const before = mainText();
    const done = () => (until ? document.querySelector(until) : mainText() !== before);
    const lifted = new Promise((resolve) =>
      addEventListener(event, ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true }),
    );
    window.timing = Promise.all([lifted, once(done).then(painted)]).then(([from, to]) => to - from);
  };

  /** From entries being posted, as another tab posts them, to the paint of their result. */
  window.timeMerge = async (entries) => {
    const [before, from] = [mainText(), performance.now()];
    new BroadcastChannel('cicatriz').postMessage({ entries, local: [] });
    return (await once(() => mainText() !== before).then(painted)) - from;
  };
}
