import type { ReactNode } from 'react';
import { signOutClicked } from '../../store/auth/slice';
import { selectScreen, type Screen } from '../../store/screen';
import { selectSettings } from '../../store/settings/slice';
import { Button } from '../controls';
import { HelpContact } from '../HelpContact';
import { useDispatch, useSelector } from '../hooks';
import { Loading } from '../Loading';
import { AddressCard } from '../login/lazy';
import { SignInControls } from '../login/SignInControls';
import { Message } from '../Message';
import { SessionEnded } from '../session/SessionEnded';
import { Summaries } from '../summaries/lazy';
import { useT } from '../translator';
import { OtherModules } from './ModuleDates';
import { Notices } from './Notices';
import { OtherSurveys } from './OtherSurveys';
import { Between, Closed, NotStarted } from './OutsideWindow';
import { Receipt } from './Receipt';
import { SkipSteps } from './SkipSteps';
import { StatusBar } from './StatusBar';
import { Stepper } from './Stepper';
import { SurveyTitle } from './SurveyTitle';

function AccessDenied() {
  const t = useT();

  const dispatch = useDispatch();
  const email = useSelector((state) => state.auth.user?.email ?? '');
  const title = t('Access Denied for {email}. Please login with institutional user identity.', {
    email,
  });
  return (
    <Message icon="warning" title={title}>
      <Button type="primary" onClick={() => dispatch(signOutClicked())}>
        {t('Use another account')}
      </Button>
    </Message>
  );
}

function NoRecord() {
  const t = useT();

  const { divisionName } = useSelector(selectSettings);
  return (
    <Message icon="list" title={t('No survey record')}>
      <p>{t('Please contact the {division}', { division: t(divisionName) })}</p>
      <HelpContact />
    </Message>
  );
}

function SignedOut() {
  const t = useT();
  const refused = useSelector((state) => state.auth.refused);
  if (refused) return <AddressCard />;
  return (
    <Message icon="signIn" title={t('Please click here to sign in')}>
      <SessionEnded />
      <SignInControls />
    </Message>
  );
}

const SCREENS: Record<Screen, ReactNode> = {
  signedOut: <SignedOut />,
  denied: <AccessDenied />,
  unverified: <AddressCard />,
  loading: <Loading />,
  closed: <Closed />,
  notStarted: <NotStarted />,
  noRecord: <NoRecord />,
  thanks: <Receipt />,
  between: <Between />,
  survey: (
    <>
      <Stepper />
      <OtherModules />
    </>
  ),
};

export function SurveyScreen() {
  const screen = useSelector(selectScreen);
  return (
    <>
      {screen === 'survey' && <StatusBar />}
      <Notices answering={screen === 'survey'} />
      <OtherSurveys answering={screen === 'survey'} />
      <SurveyTitle />
      {screen !== 'survey' && <SkipSteps />}
      {SCREENS[screen]}
      <Summaries />
    </>
  );
}
