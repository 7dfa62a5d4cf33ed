import { Component, type ReactNode } from 'react';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import { Header } from './Header';

function Crashed({ retry }: { retry(): void }) {
  const t = useText();
  return (
    <Notice tone="grave" text={t('crashed')}>
      <button onClick={retry}>{t('tryAgain')}</button>
      <button onClick={() => show(dialog('import-export/backup', {}))}>{t('backUp')}</button>
    </Notice>
  );
}

interface Props {
  children: ReactNode;
  watch?: unknown;
  /** For a small part whose crash the rest of the screen also has, and reports. */
  silent?: boolean;
  /** For a whole screen, which keeps its name and its way back. */
  title?: string;
}

/** Keeps a crash inside one part of the screen. A change to `watch` gives that part another try. */
export class Boundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = () => ({ crashed: true });

  override componentDidUpdate({ watch }: { watch?: unknown }) {
    if (this.state.crashed && watch !== this.props.watch) this.setState({ crashed: false });
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    const { silent, title } = this.props;
    return (
      <>
        {title !== undefined && <Header title={title} />}
        {!silent && <Crashed retry={() => this.setState({ crashed: false })} />}
      </>
    );
  }
}
