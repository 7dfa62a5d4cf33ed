import { Component, type ReactNode } from 'react';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';

function Crashed({ retry }: { retry(): void }) {
  const t = useText();
  return (
    <Notice tone="grave" text={t('crashed')}>
      <button onClick={retry}>{t('tryAgain')}</button>
      <button onClick={() => show(dialog('import-export/backup', {}))}>{t('backUp')}</button>
    </Notice>
  );
}

/** Keeps a crash inside one part of the screen. A change to `watch` gives that part another try. */
export class Boundary extends Component<{ children: ReactNode; watch?: unknown }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = () => ({ crashed: true });

  override componentDidUpdate({ watch }: { watch?: unknown }) {
    if (this.state.crashed && watch !== this.props.watch) this.setState({ crashed: false });
  }

  override render() {
    return this.state.crashed ? (
      <Crashed retry={() => this.setState({ crashed: false })} />
    ) : (
      this.props.children
    );
  }
}
