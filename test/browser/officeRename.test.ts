import { audit } from './support/audit';
import { csv, EMPTY, startSetup } from './support/setupPage';

const [OLD, NEW] = ['ivy@college.example', 'ivy.roe@college.example'];

test('a changed address stops an import, is moved on the page, and the file then imports', async () => {
  const { tab, enrolments, admin } = await startSetup();
  const file = (email) => csv('Student number,Courriel,Code,Module name', `7,${email},G7,Rocks`);
  await enrolments.drop('first.csv', file(OLD));
  await tab.choose('E-mail', 'Courriel');
  await enrolments.apply();
  await admin.patch(`Survey/${EMPTY}`, {
    'ivy/G7/q1': 4,
    'ivy/G7/submitted': true,
    'ivy-roe/G7': { modulecode: 'G7', modulename: 'Rocks', q1: 2, submitted: false },
  });
  await admin.put(`Roster/${EMPTY}/ivy-roe/email`, NEW);

  // The file has another name, and keeps the choice of column.
  await enrolments.drop('second.csv', file(NEW));
  expect(await enrolments.rows()).toEqual([['2', expect.stringContaining('"Change an address"')]]);

  await tab.page.getByLabel('Old address').fill(OLD);
  await tab.page.getByLabel('New address').fill(NEW);
  await tab.page.keyboard.press('Enter');
  await tab.see('Both have answered G7');
  expect(await tab.button('Move to the new address').isDisabled()).toBe(true);
  const { text } = await tab.download('Download the backup');
  expect(JSON.parse(text).students.map(({ email }) => email)).toEqual([OLD, NEW]);
  await tab.page.getByRole('checkbox', { name: 'I have saved' }).check();
  await audit(tab, 'a change of address');
  await tab.button('Move to the new address').click();
  await tab.see(`Moved to ${NEW}`);
  expect(await admin.get(`Survey/${EMPTY}`)).toEqual({
    'ivy-roe': { G7: { modulecode: 'G7', modulename: 'Rocks', q1: 4, submitted: true } },
  });

  await enrolments.drop('second.csv', file(NEW));
  await enrolments.see('0 new, 0 renamed, 1 unchanged');
});
