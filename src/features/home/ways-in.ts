import { dialog } from '../../ui/dialogs';
import { show } from '../../ui/overlays';
import { navigate } from '../shell/navigation';

export const newTable = () => show(dialog('tables/newTable', {}));
export const join = () => navigate('#/join');
export const openLibrary = () => navigate('#/library');
export const openImport = () => navigate('#/import');
