import { useRef, useState } from 'react';
import type { Refusal } from '../../engine/note';
import { recognise, recogniseFile, type Found } from '../../store/import-export/importing';
import { Labelled } from '../../ui/controls/Labelled';
import { Problem } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import { onDemand } from '../../ui/on-demand';
import { tell } from '../../ui/overlays';
import { Header } from '../shell/Header';
import { HOME, redirect, tableRoute } from '../shell/navigation';
import { BackupPreview } from './BackupPreview';
import { Templates } from './SpreadsheetDialog';
import { SpreadsheetPreview } from './SpreadsheetPreview';
import { loadWords, wordsFor } from './words';

/** A browser takes seconds to lay out a field with more text than this. */
const LONGEST_SHOWN = 100_000;

function done(table?: string): void {
  redirect(table ? tableRoute(table) : HOME);
  tell({ note: { key: 'imported' } });
}

/** `table` is where a roster goes, unless the user picks another. */
function Import({ table }: { table?: string }) {
  const t = useText();
  const [{ found, n }, setResult] = useState<{ found?: Found | Refusal | 'reading'; n: number }>({ n: 0 });
  const latest = useRef(0);

  async function read(reading: () => Promise<Found | Refusal> | Found | Refusal | undefined) {
    const n = ++latest.current;
    setResult({ found: 'reading', n });
    const found = await reading();
    if (n !== latest.current) return;
    if (found && 'kind' in found && found.kind === 'invitation') redirect(`#/join/${found.code}`);
    else setResult({ found, n });
  }
  const readText = (text: string) => read(() => (text.trim() ? recognise(text, wordsFor) : undefined));

  return (
    <>
      <Header title={t('importTitle')} />
      <main className="scroll column stack">
        <small>{t('importHint')}</small>
        <Labelled label={t('file')}>
          {/* No `accept`: iOS greys out the files of any type that it does not know. */}
          {(id) => (
            <input
              id={id}
              type="file"
              // Choosing the same file again, once it has been mended, must read it again.
              onClick={({ currentTarget }) => (currentTarget.value = '')}
              onChange={({ target: { files } }) =>
                [...(files ?? [])].map((file) => read(() => recogniseFile(file, wordsFor)))
              }
            />
          )}
        </Labelled>
        <Labelled label={t('pasted')}>
          {(id) => (
            <textarea
              id={id}
              rows={4}
              spellCheck={false}
              onChange={({ target }) => readText(target.value)}
              onPaste={(event) => {
                const text = event.clipboardData.getData('text');
                if (text.length <= LONGEST_SHOWN) return;
                event.preventDefault();
                void readText(text);
              }}
            />
          )}
        </Labelled>
        {found === 'reading' ? (
          <progress aria-label={t('working')} />
        ) : !found ? null : 'refused' in found ? (
          <Problem text={t.note(found.refused)} />
        ) : found.kind === 'backup' ? (
          <BackupPreview key={n} backup={found.backup} onDone={done} />
        ) : (
          found.kind !== 'invitation' && (
            <SpreadsheetPreview key={n} sheet={found} table={table} onDone={done} />
          )
        )}
        <Templates />
      </main>
    </>
  );
}

export const ImportScreen = onDemand(() => loadWords().then(() => Import));
