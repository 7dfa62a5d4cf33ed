import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { useText } from '../i18n/text';

/** Plain http:// has no clipboard API, and there the older command is the only way. */
async function copy(text: string, near: Element): Promise<boolean> {
  if (
    await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    )
  )
    return true;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'unseen',
    readOnly: true,
  });
  near.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  return copied;
}

export function CopyButton({ text, onCopied }: { text?: string; onCopied?(): void }) {
  const t = useText();
  const [result, setResult] = useState<{ text: string; copied: boolean }>();
  const state = !result || result.text !== text ? 'copy' : result.copied ? 'copied' : 'notCopied';
  async function press(button: Element) {
    if (text === undefined) return;
    const copied = await copy(text, button);
    setResult({ text, copied });
    if (copied) onCopied?.();
  }
  return (
    <button
      type="button"
      disabled={text === undefined}
      aria-live="polite"
      onClick={({ currentTarget }) => press(currentTarget)}
    >
      {state === 'copied' ? <Check size={18} /> : <Copy size={18} />}
      {t(state)}
    </button>
  );
}
