import { MINUTE } from '../../src/domain/time';
import { DEMO_HEAD, DEMO_OTHER_LECTURER } from '../../src/office/demo/staff';
import { audit } from './support/audit';
import { FINISHED, startOffice } from './support/officePage';
import { traces } from './support/traces';
import { FRESH, label } from './support/world';

const REPLY = 'Marked work in <b>a week</b>.\n下周见';

test('an officer publishes, a lecturer replies, students read it, and the officer withdraws it', async () => {
  const world = await startOffice({ settings: { summaries: true } });
  const office = await world.staff(`/office/publish?period=${FINISHED}`);
  await office.see(/Every student will be able to read a summary of \d+ modules/);
  await office.button('Publish the results').click();
  await office.see('Replies so far: 0 of');

  const lecturer = await world.staff('/results', DEMO_OTHER_LECTURER);
  await lecturer.page.getByText('Tell your students what will change (0 of 2 sent)').click();
  const form = lecturer.panel('MAT1120 Statistics for Decisions');
  const send = form.getByRole('button', { name: 'Send to students' });
  await form.getByRole('textbox').fill('x'.repeat(1003));
  await lecturer.see('Shorten it by 3 characters.');
  await form.getByRole('textbox').fill(REPLY);
  await lecturer.context.route(/Reply.*\.json/, (route) => route.abort());
  await send.click();
  await lecturer.see('The database did not answer.');
  await lecturer.button('Sign out').click();
  await lecturer.see('You have not sent a reply that you wrote');
  await lecturer.button('Stay signed in').click();
  await lecturer.page.getByRole('dialog').waitFor({ state: 'hidden' });
  await lecturer.context.unrouteAll();
  await send.click();
  await lecturer.see('Students can read the reply that you sent');
  await audit(lecturer, 'the reply');

  // The next class has the latest reply with each module's form.
  const device = await world.device();
  const next = await device.open();
  const cameAfterForm = [];
  await device.context.route(/summaries\.\w+\.js/, async (route) => {
    cameAfterForm.push(await next.statement(1).isVisible());
    await route.continue();
  });
  await next.signIn(FRESH);
  const lastTime = next.page.getByRole('complementary');
  await lastTime.getByText('Most room to improve').waitFor();
  expect(cameAfterForm).toEqual([true]);
  for (const code of ['COM1201', 'CSC1010', 'DES1302', 'ECO1001', 'MAT1120']) {
    await next.button('Next').press('Enter');
    await next.currentStep.getByText(code).waitFor();
  }
  expect(await lastTime.getByRole('blockquote').innerText()).toBe(REPLY);
  await audit(next, 'the form');

  // A student who took it finds it with no survey open, and by search once the records are gone.
  await world.admin.put(`surveyperiod/${label}`, null);
  await next.button('Sign out').click();
  await next.button('Sign in to start survey').last().waitFor();
  expect(await traces(next.page)).not.toMatch(/a week<|a week&lt;|Ben Specimen/);
  await next.signIn('student.01@college.example');
  const earlier = next.page.getByRole('region', { name: /^What students said/ });
  await earlier.getByText('BUS1104 Principles of Marketing').waitFor();
  await world.admin.put(`Survey/${FINISHED}`, null);
  await earlier.getByRole('group').first().waitFor({ state: 'detached' });
  await earlier.getByRole('searchbox').fill('mat 11');
  await earlier.getByText('1 reply').click();
  expect(await earlier.getByRole('blockquote').innerText()).toBe(REPLY);
  await audit(next, 'the search');

  await office.page.reload();
  await office.see('Replies so far: 1 of');
  await audit(office, 'the list of replies');
  await office.button('Withdraw the reply by Mr Ben Specimen on MAT1120').click();
  await office.button('Withdraw it').click();
  await office.see('The reply is withdrawn.');
  await next.sees('No lecturer has replied.');
  await lecturer.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await lecturer.see('withdrew your reply on');
  expect(await form.getByRole('textbox').inputValue()).toBe('');

  const head = await world.staff('/results', DEMO_HEAD);
  await head.page.getByText('Who has replied to their students').click();
  await head.page.locator('tr', { hasText: 'MAT1120' }).getByText('Withdrawn').waitFor();

  // A take-back keeps the lecturer's unsent words on the page, and leaves students the older period.
  await form.getByRole('textbox').fill('Second attempt');
  await office.button('Take back').click();
  await lecturer.page.getByRole('alert').getByText('Second attempt').waitFor();
  await earlier.getByRole('combobox').waitFor({ state: 'detached' });
  await lecturer.page.keyboard.press('Shift');
  await lecturer.page.clock.setFixedTime(Date.now() + 20 * MINUTE);
  await lecturer.see('The reply that you have not sent will be lost.');
}, 240_000);
