import type { TabMessage, Tabs } from './types';

export function broadcastTabs(): Tabs {
  const channel = new BroadcastChannel('module-survey');
  return {
    tell: (message) => channel.postMessage(message),
    listen(message, heard) {
      const hear = ({ data }: MessageEvent<TabMessage>) => {
        if (data === message) heard();
      };
      channel.addEventListener('message', hear);
      return () => channel.removeEventListener('message', hear);
    },
  };
}
