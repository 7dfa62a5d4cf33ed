import { Dialog, Menu, useClose } from '../../ui/controls/Dialog';
import { useText } from '../../ui/i18n/text';

export function HealDialog(props: {
  amount: number;
  tracks: readonly string[];
  onChoose(track: string): void;
}) {
  const t = useText();
  const close = useClose();
  const choose = (track: string) => {
    close();
    props.onChoose(track);
  };
  return (
    <Dialog title={t('healWhat', { n: props.amount })}>
      <Menu>
        {props.tracks.map((track) => (
          <button key={track} data-once onClick={() => choose(track)}>
            {t.has(`field.${track}`) ? t(`field.${track}`) : t.named('segment', track)}
          </button>
        ))}
      </Menu>
    </Dialog>
  );
}
