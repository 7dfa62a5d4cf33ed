import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { GearPanel } from '../gear/GearPanel';
import { Trackers } from '../trackers/Trackers';

/** What paper gets from the other tabs. It is drawn only while printing, so that a tap never draws it. */
export function Printed({ log }: { log: string }) {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays out the pages as soon as the event has been handled.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  return (
    printing && (
      <div className="printOnly">
        <Trackers log={log} />
        <GearPanel log={log} />
      </div>
    )
  );
}
