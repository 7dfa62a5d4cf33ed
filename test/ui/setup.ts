import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

afterEach(cleanup);

// What loads on demand is compiled as it is first asked for, which a busy machine does slowly.
configure({ asyncUtilTimeout: 10_000 });

// Only the build compiles `.po` files. Here every text is loaded beforehand.
vi.mock('../../src/ui/figure-texts', () => ({ FIGURE_TEXTS: {} }));

// jsdom has no layout, and so nothing to scroll or to hold a pointer.
Element.prototype.scrollIntoView = Element.prototype.setPointerCapture = () => undefined;
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe = () => undefined;
    disconnect = () => undefined;
  },
);
