import { deviceNotes, keyOf } from './notes';
import type { Tabs } from './types';

/**
 * Messages travel as changes to local storage, so each arrives after the notes that it is about.
 * One sent by BroadcastChannel can overtake them.
 */
export const storageTabs: Tabs = {
  tell(message) {
    deviceNotes.set(message, true);
    deviceNotes.remove(message);
  },
  listen(message, heard) {
    const hear = ({ key, newValue }: StorageEvent) => {
      if (key === keyOf(message) && newValue !== null) heard();
    };
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  },
};
