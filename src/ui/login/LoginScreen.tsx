import { useNavigate, useSearchParams } from 'react-router-dom';
import { Button } from '../controls';
import { useSelector } from '../hooks';
import { Loading } from '../Loading';
import { Message } from '../Message';
import { useT } from '../translator';
import { AddressCard } from './lazy';
import { redirectTarget } from './redirect';
import { SignInCard } from './SignInCard';

export function LoginScreen() {
  const t = useT();

  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { status, user, refused } = useSelector((state) => state.auth);
  if (status === 'unknown') return <Loading />;
  if (refused) return <AddressCard />;
  if (!user) return <SignInCard />;

  const target = redirectTarget(query.get('redirectUrl'), location.origin);
  return (
    <Message icon="list" title={t('Welcome {name},', { name: user.displayName })}>
      <p>{t('please click continue to start survey.')}</p>
      <Button type="primary" onClick={() => void navigate(target)}>
        {t('CONTINUE')}
      </Button>
    </Message>
  );
}
