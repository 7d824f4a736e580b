import { Modal } from 'antd';
import { useEffect, useState } from 'react';
import { SECOND } from '../../../domain/time';
import { noteActivity, timeUntilIdle, WARNING } from './activity';
import { useSession } from './session';
import { isUnsentInThisTab } from './unsentReply';

const ACTIVITY = ['pointerdown', 'keydown', 'wheel'];

/** Signs out someone who has left the PC, after a minute's warning. */
export function IdleWarning() {
  const { settings, signOutThisTab } = useSession();
  const [isWarning, setWarning] = useState(false);

  useEffect(() => {
    // The touch that wakes a sleeping PC may be the next person's, so it counts only if in time.
    const onActivity = () => timeUntilIdle(settings) > WARNING && noteActivity();
    const timer = setInterval(() => {
      const left = timeUntilIdle(settings);
      setWarning(left <= WARNING);
      if (left > 0) return;
      clearInterval(timer);
      signOutThisTab();
    }, SECOND);
    for (const type of ACTIVITY) addEventListener(type, onActivity, true);
    return () => {
      clearInterval(timer);
      for (const type of ACTIVITY) removeEventListener(type, onActivity, true);
    };
  }, [settings, signOutThisTab]);

  function stay() {
    if (timeUntilIdle(settings) > 0) noteActivity();
    setWarning(false);
  }

  return (
    <Modal
      open={isWarning}
      title="Are you still there?"
      okText="Stay signed in"
      onOk={stay}
      onCancel={stay}
      footer={(_, { OkBtn }) => <OkBtn />}
    >
      You will be signed out in a minute, so that the next person at this computer sees nothing.
      {isUnsentInThisTab() && <b> The reply that you have not sent will be lost.</b>}
    </Modal>
  );
}
