import type { ReactNode } from 'react';
import { signOutClicked } from '../../store/auth/slice';
import { selectScreen, type Screen } from '../../store/screen';
import { selectSettings } from '../../store/settings/slice';
import { Button } from '../controls';
import { HelpContact } from '../HelpContact';
import { useDispatch, useSelector } from '../hooks';
import { Loading } from '../Loading';
import { SignInControls } from '../login/SignInControls';
import { Message } from '../Message';
import { SessionEnded } from '../session/SessionEnded';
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
  const dispatch = useDispatch();
  const email = useSelector((state) => state.auth.user?.email ?? '');
  const title = `Access Denied for ${email}. Please login with institutional user identity.`;
  return (
    <Message icon="warning" title={title}>
      <Button type="primary" onClick={() => dispatch(signOutClicked())}>
        Use another account
      </Button>
    </Message>
  );
}

function NoRecord() {
  const { divisionName } = useSelector(selectSettings);
  return (
    <Message icon="list" title="No survey record">
      <p>{`Please contact the ${divisionName}`}</p>
      <HelpContact />
    </Message>
  );
}

const SCREENS: Record<Screen, ReactNode> = {
  signedOut: (
    <Message icon="signIn" title="Please click here to sign in">
      <SessionEnded />
      <SignInControls />
    </Message>
  ),
  denied: <AccessDenied />,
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
    </>
  );
}
