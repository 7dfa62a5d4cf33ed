const QUICK = 'button:is([data-once], [data-quick])';
/** How far a finger may slide, in pixels, and still be tapping. */
const SLOP = 12;

/**
 * Presses the buttons of play as the finger lifts. The browser's own click comes a frame later, after a round of
 * pretend mouse events, and never comes at all when two thumbs overlap.
 */
export function quickenTaps(): void {
  const landed = new Map<number, { x: number; y: number }>();
  const press = (event: TouchEvent) => {
    for (const { identifier, target, screenX, screenY } of event.changedTouches) {
      const start = landed.get(identifier);
      landed.delete(identifier);
      const button = target instanceof Element && target.closest(QUICK);
      // A touch that scrolled, or stopped a scroll, cannot be cancelled.
      if (!button || button.matches(':disabled') || !start || !event.cancelable) continue;
      if (Math.hypot(screenX - start.x, screenY - start.y) > SLOP) continue;
      event.preventDefault();
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
    }
  };
  const land = ({ changedTouches }: TouchEvent) => {
    for (const { identifier, screenX: x, screenY: y } of changedTouches) landed.set(identifier, { x, y });
  };
  document.addEventListener('touchstart', land, { passive: true });
  document.addEventListener('touchend', press);
}
