import { OFFICER, officePage, startOffice } from '../browser/support/officePage';
import { FINISHED, recordsOf } from '../browser/support/world';
import { deploy } from './deployment';
import { addAccount, interceptGoogle, useAuthEmulator } from './google';

const emulator = useAuthEmulator();
let site;
beforeAll(async () => void (site = await deploy('--officers', OFFICER)));
afterAll(() => site.close());

test("at a deployed site, an officer signs in and changes a record at the database's own address", async () => {
  const world = await startOffice();
  const { context, open } = await world.device();
  await interceptGoogle(context, emulator.url, world.url);
  const tab = officePage(await open(`${site.url}/office/students`));
  const [popup] = await Promise.all([
    tab.page.waitForEvent('popup'),
    tab.button('Sign in').click(),
  ]);
  await addAccount(popup, OFFICER, 'Test Officer');

  await tab.page.getByLabel("Student's address").fill(FINISHED);
  await tab.button('Find').click();
  await tab.button('Reopen').click();
  await tab.see('Unlocked 6 modules');
  expect(await world.admin.get(`${recordsOf(FINISHED)}/CSC1010/submitted`)).toBe(false);
});
