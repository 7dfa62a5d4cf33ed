import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';

export function RuleLink({ rule }: { rule: string }) {
  const t = useText();
  return <button onClick={() => show(dialog('history/rules', { rule }))}>{t('rule', { rule })}</button>;
}
