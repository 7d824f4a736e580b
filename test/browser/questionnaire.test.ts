import { audit } from './support/audit';
import { commandLineOf } from './support/commandLine';
import { THANKS } from './support/surveyPage';
import { FRESH, recordsOf, startWorld, withServiceWorker } from './support/world';

withServiceWorker();

const SCALE = [
  'Definitely disagree',
  'Mostly disagree',
  'Neither agree nor disagree',
  'Mostly agree',
  'Definitely agree',
];
const QUESTIONS = `Section,Section title,Caption,Item,Statement,Type,About,Not applicable
A,The module,Think of the whole semester.,1,The aims were clear.,,,
A,,,2,The laboratory was well equipped.,,,yes
A,,,,What would you change?,text,,
B,Your lecturers,,3,Explained things well.,,lecturer,yes
B,,,,Any advice for this lecturer?,text,lecturer,`;
const TEACHING = `Module code,Lecturer e-mail,Lecturer name
BUS1104,li.na@college.example,Dr Li Na
BUS1104,tom@college.example,Tom <b>Ng</b>`;

async function start() {
  const world = await startWorld({ settings: { scale: SCALE } });
  const office = commandLineOf(world);
  // The other demo students have answered the demo's questions.
  const records = await world.admin.get(recordsOf(FRESH));
  await world.admin.patch('', { Survey: null, Question: null, Section: null });
  await world.admin.put(recordsOf(FRESH), records);
  for (const [kind, text] of [
    ['questions', QUESTIONS],
    ['teaching', TEACHING],
  ]) {
    const argv = ['import', kind, office.write('in.csv', text)];
    expect(await office.run(...argv)).toMatchObject({ code: 0 });
  }
  const device = await world.device();
  const tab = await device.signedIn();
  const group = (name) => tab.page.getByRole('group', { name, exact: true });
  const choose = (name, words) => group(name).locator('label', { hasText: words }).click();
  await tab.sees('(0 of 4)');
  return { ...world, ...device, tab, group, choose };
}

it("takes a college's own questions and lecturers, offline and through a reload", async () => {
  const { tab, admin, network, group, choose } = await start();
  expect(await group('1. The aims were clear.').locator('label').allInnerTexts()).toEqual(SCALE);
  await tab.readyForOffline();
  network.drop();
  await choose('2. The laboratory was well equipped.', 'Not applicable');
  await choose('3. Explained things well. Dr Li Na', 'Mostly agree');
  await tab.page.getByLabel('Any advice for this lecturer? Tom <b>Ng</b>').fill('Slow down');
  await tab.page.reload();
  await tab.sees('(2 of 4)');
  await audit(tab, 'own questions');

  await tab.goToSubmit();
  await audit(tab, 'gaps about lecturers');
  await tab.page.getByRole('link', { name: 'Statement 3 (Tom <b>Ng</b>) of BUS1104' }).click();
  await tab.sees('Not rated in BUS1104');
  await tab.page.keyboard.press('6');
  await tab.sees('(3 of 4)');
  network.restore();
  await tab.submit();
  await tab.sees(THANKS);
  expect(await admin.get(`${recordsOf(FRESH)}/BUS1104`)).toMatchObject({
    q2: -1,
    aboutLecturer: {
      'li,na@college,example': { q4: 4 },
      'tom@college,example': { q4: -1, q5: 'Slow down' },
    },
  });
}, 180_000);

it('leaves out the section about lecturers in a module that has none', async () => {
  const { tab } = await start();
  expect(await tab.text()).toContain('Your lecturers');
  await tab.button('Next').click();
  await tab.currentStep.getByText('(0 of 2)').waitFor();
  expect(await tab.text()).not.toContain('Your lecturers');
});
