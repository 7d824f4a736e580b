import { Button, Modal } from 'antd';
import { useEffect, useState } from 'react';
import { afterAllWork, isRunningInAnyTab } from './runningWork';
import { isUnsentInAnyTab } from './unsentReply';

/** Waits for running work. Someone who presses it and walks away is still signed out. */
export function SignOutButton({ signOut }: { signOut: () => void }) {
  const [isWaiting, setWaiting] = useState(false);
  const [isAsking, setAsking] = useState(false);

  useEffect(() => {
    if (!isWaiting) return;
    const waiting = new AbortController();
    afterAllWork(waiting.signal, signOut);
    return () => waiting.abort();
  }, [isWaiting, signOut]);

  async function onClick() {
    if (await isRunningInAnyTab()) setWaiting(true);
    else if (await isUnsentInAnyTab()) setAsking(true);
    else signOut();
  }

  return (
    <>
      <Button onClick={() => void onClick()}>Sign out</Button>
      <Modal
        open={isWaiting}
        title="Something that you began is still running"
        cancelText="Stay signed in"
        onCancel={() => setWaiting(false)}
        okText="Stop it and sign out"
        okButtonProps={{ danger: true, type: 'default' }}
        onOk={signOut}
      >
        You will be signed out when it ends. If you stop it now, an import or another change is left
        half done until someone runs it again.
      </Modal>
      <Modal
        open={isAsking}
        title="You have not sent a reply that you wrote"
        cancelText="Stay signed in"
        onCancel={() => setAsking(false)}
        okText="Discard it and sign out"
        okButtonProps={{ danger: true, type: 'default' }}
        onOk={signOut}
      >
        It is not kept on this computer, so it is lost if you sign out.
      </Modal>
    </>
  );
}
