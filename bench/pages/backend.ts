/** What both comparison pages do with Firebase: sign in, read the survey once, write an answer. */
import { initializeApp } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  browserSessionPersistence,
  connectAuthEmulator,
  GoogleAuthProvider,
  initializeAuth,
  onAuthStateChanged,
  signInWithPopup,
} from 'firebase/auth';
import { connectDatabaseEmulator, forceWebSockets, getDatabase } from 'firebase/database';
import { goOnline, onValue, ref, update } from 'firebase/database';
import { paths } from '../../src/domain/paths';
import type { Question, Section } from '../../src/domain/questionnaire';
import { userKeyOf } from '../../src/domain/student';

/** Filled in by the build, which spares these pages a settings file and a date library. */
declare const PROJECT: string;
declare const LABEL: string;

export interface SurveyData {
  sections: (Section & { questions: Question[] })[];
  modules: Record<string, string | number>[];
  save: (module: string, field: string, value: unknown) => void;
}

forceWebSockets();
const app = initializeApp({ apiKey: 'local', authDomain: location.host, projectId: PROJECT });
const auth = initializeAuth(app, { persistence: browserSessionPersistence });
const database = getDatabase(app, `https://${PROJECT}.firebaseio.com`);
connectAuthEmulator(auth, location.origin, { disableWarnings: true });
connectDatabaseEmulator(database, location.hostname, Number(location.port));
goOnline(database); // As in the product, the socket opens while the student is in the popup.

const readList = <T>(path: string) =>
  new Promise<T[]>((resolve, reject) => {
    onValue(ref(database, path), (snapshot) => resolve(Object.values(snapshot.val())), reject);
  });

async function readSurvey(userKey: string): Promise<SurveyData> {
  const [questions, sections, modules] = await Promise.all([
    readList<Question>(paths.questions),
    readList<Section>(paths.sections),
    readList<SurveyData['modules'][number]>(paths.records(LABEL, userKey)),
    readList(paths.period(LABEL)),
  ]);
  return {
    sections: sections.map((section) => ({
      ...section,
      questions: questions.filter((question) => question.section === section.id),
    })),
    modules,
    save: (module, field, value) =>
      update(ref(database, paths.record(LABEL, userKey, module)), { [field]: value }),
  };
}

export const signIn = () =>
  signInWithPopup(auth, new GoogleAuthProvider(), browserPopupRedirectResolver);

/** Gives null while nobody is signed in. */
export const watchSurvey = (show: (survey: SurveyData | null) => void) =>
  onAuthStateChanged(auth, async (user) =>
    show(user && (await readSurvey(userKeyOf(user.email!)))),
  );
