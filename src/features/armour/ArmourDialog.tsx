import { Dialog } from '../../ui/controls/Dialog';
import { useText } from '../../ui/i18n/text';
import { ArmourPanel } from './ArmourPanel';

export function ArmourDialog({ log }: { log: string }) {
  const t = useText();
  return (
    <Dialog title={t('armour')}>
      <ArmourPanel log={log} titled={false} />
    </Dialog>
  );
}
