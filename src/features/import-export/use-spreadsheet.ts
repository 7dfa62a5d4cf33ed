import { useEffect, useState } from 'react';
import type { Refusal } from '../../engine/note';
import {
  readSpreadsheet,
  remembering,
  type Choices,
  type Destination,
  type Page,
  type Spreadsheet,
} from '../../store/import-export/importing';
import { wordsFor } from './words';

/** A page as it reads with these choices. While it is read again, the last result stays and is marked stale. */
export function useSpreadsheet(page: Page | undefined, choices: Choices, destination: Destination) {
  const [last, setLast] = useState<{ sheet: Spreadsheet | Refusal; from: unknown[] }>();
  useEffect(() => {
    if (!page) return;
    let current = true;
    void readSpreadsheet(page, remembering(wordsFor), choices, destination).then(
      (sheet) => current && setLast({ sheet, from: [page, choices, destination] }),
    );
    return () => void (current = false);
  }, [page, choices, destination]);
  return { sheet: last?.sheet, stale: [page, choices, destination].some((one, n) => one !== last?.from[n]) };
}
