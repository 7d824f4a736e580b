import type { ReactNode } from 'react';
import { discardClicked, keepUnsentClicked, stayClicked } from '../../store/auth/slice';
import {
  selectEntries,
  selectNeedsOpenTab,
  selectRefused,
  selectWaiting,
} from '../../store/outbox/selectors';
import { Button, DestructiveButton, Dialog } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { describeEntries } from '../words';

interface Props {
  title: string;
  text: string;
  children?: ReactNode;
}

/** Staying is always the first choice, and what Escape does. */
function Prompt({ title, text, children }: Props) {
  const t = useT();

  const dispatch = useDispatch();
  const stay = () => dispatch(stayClicked());
  return (
    <Dialog title={title} text={text} onCancel={stay}>
      <div className="actions">
        <Button type="primary" onClick={stay}>
          {t('Stay signed in')}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}

/** One dialog serves while sending and afterwards, so that its buttons keep their places. */
function SigningOut({ isTrying }: { isTrying: boolean }) {
  const t = useT();

  const dispatch = useDispatch();
  const waiting = describeEntries(t, useSelector(selectWaiting));
  const refused = describeEntries(t, useSelector(selectRefused));
  const mayBeLost = useSelector(selectNeedsOpenTab);
  if (isTrying && !waiting) return null;
  const sentences = [
    waiting &&
      t('The server does not have {entries} yet. If you stay, we will keep trying.', {
        entries: waiting,
      }),
    refused && t('The server did not accept {entries}. Stay to see why.', { entries: refused }),
    mayBeLost
      ? t('This browser may not be able to keep what is unsent.')
      : t(
          'If you keep what is unsent, it waits for your next sign-in in this browser, and nobody else can read it.',
        ),
  ];
  return (
    <Prompt title={t('Not everything has been sent')} text={sentences.filter(Boolean).join(' ')}>
      <DestructiveButton disabled={isTrying} onClick={() => dispatch(keepUnsentClicked())}>
        {t('Keep and sign out')}
      </DestructiveButton>
      <DestructiveButton danger disabled={isTrying} onClick={() => dispatch(discardClicked())}>
        {t('Discard and sign out')}
      </DestructiveButton>
    </Prompt>
  );
}

function Idle() {
  const t = useT();

  const unsent = describeEntries(t, useSelector(selectEntries));
  const mayBeLost = useSelector(selectNeedsOpenTab);
  const sentences = [
    t(
      'This page has been idle. To keep your answers private, you will be signed out within a minute.',
    ),
    unsent && t('The server does not have {entries} yet.', { entries: unsent }),
    unsent &&
      (mayBeLost
        ? t('What is unsent may then be lost.')
        : t('What is unsent will then wait until you next sign in in this browser.')),
  ];
  return <Prompt title={t('Are you still there?')} text={sentences.join(' ').trim()} />;
}

export function Prompts() {
  const prompt = useSelector((state) => state.auth.prompt);
  if (prompt === 'none') return null;
  return prompt === 'idle' ? <Idle /> : <SigningOut isTrying={prompt === 'sendingBeforeSignOut'} />;
}
