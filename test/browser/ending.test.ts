import { emailOf, endedPeriod, PHONE_COMMENT } from '../support/endedPeriod';
import { audit } from './support/audit';
import { startOffice } from './support/officePage';
import { about, concurrently as it } from './support/world';

const PERIOD = 'AY2020/Semester1';

async function start(page: string, closed = '10/11/2020') {
  const world = await startOffice();
  await world.admin.patch('', endedPeriod(PERIOD, { start: '01/11/2020', closed }));
  const tab = await world.staff(`/office/${page}?period=${PERIOD}`);
  tab.page.on('dialog', (dialog) => dialog.accept());

  /** Does `act`. The network goes as the page sends a write that has these words. */
  async function dropAtWrite(words: string, act: () => Promise<void>) {
    const write = await tab.holdWrite(words, act);
    tab.network.drop();
    await write.continue();
  }

  return {
    ...tab,
    world,
    dropAtWrite,
    get: (path: string) => world.admin.get(`${path}/${PERIOD}`),
    has: async (text: string) => (await tab.page.getByText(text).count()) > 0,
    press: (name: string) => tab.button(name).press('Enter'),
    async enter(label: string | RegExp, text: string) {
      await tab.page.getByLabel(label).fill(text);
      await tab.page.keyboard.press('Enter');
    },
  };
}

it('both pages say when a period that is not final will be', async () => {
  const tab = await start('publish', '10/11/2090');
  await tab.see('They will be from 00:00 on 12 November 2090');
  await audit(tab, 'not ready to publish');
  await tab.goTo('Close');
  await tab.see(/It cannot be closed yet.*12 November 2090/);
  await audit(tab, 'not ready to close');
});

about('Publish', () => {
  it('publishes by keyboard, takes back, and asks before other figures', async () => {
    const tab = await start('publish');
    await tab.see('3 lecturers and 2 heads will get reports');
    await tab.see('1 comment with an address, a phone number or a student number');
    await audit(tab, 'unpublished');
    await tab.press('Publish the results');
    await tab.see('Published to 4 readers');
    expect(await tab.page.locator(':focus').innerText()).toBe('The results are published.');
    expect(await tab.get('Publication')).toHaveProperty('live');
    await audit(tab, 'published');

    await tab.world.admin.put(`Survey/${PERIOD}/pupil1/M1/dull`, 5);
    await tab.press('Take back');
    await tab.see('differ from those that were published');
    expect(await tab.get('Published')).toBeNull();
    expect(await tab.button('Publish the results').isDisabled()).toBe(true);
    await audit(tab, 'changed figures');
    await tab.page.getByLabel('Publish the changed results').press('Space');
    await tab.press('Publish the results');
    await tab.see('Published to 4 readers');

    await tab.world.admin.put(`Screening/${PERIOD}/any`, { decision: 'withhold' });
    await tab.world.admin.put(`Teaching/${PERIOD}/M3/headEmail`, emailOf('cy'));
    await tab.page.reload();
    await tab.see('Decisions about comments have changed');
    await tab.see('The teaching has changed');
    await tab.see('will get reports');
    await audit(tab, 'changed decisions');
  });

  it('is finished after a dropped network and then a reload', async () => {
    const tab = await start('publish');
    await tab.dropAtWrite('PublishedTo/', () => tab.press('Publish the results'));
    await tab.button('Try again').waitFor();
    expect(await tab.has('The results are published')).toBe(false);
    await audit(tab, 'offline');
    tab.network.restore();
    await tab.press('Try again');
    await tab.see('Publishing was begun and has not finished');

    await tab.holdWrite('"live"', () => tab.press('Publish the results'));
    expect(await tab.has('The results are published')).toBe(false);
    await audit(tab, 'publishing');
    await tab.page.reload();
    await tab.see('Publishing was begun and has not finished');
    expect(await tab.get('Publication')).not.toHaveProperty('live');
    await tab.press('Publish the results');
    await tab.see('The results are published.');
    expect(Object.keys(await tab.get('Published'))).toEqual([(await tab.get('Publication')).live]);
  });
});

about('Close', () => {
  it("says what is lost, wants the period's name, and erases", async () => {
    const tab = await start('close');
    await tab.see('Answers that were never submitted (2 enrolments)');
    await tab.enter(/To confirm/, 'AY2020/Semester2');
    await tab.see(`That is not ${PERIOD}`);
    expect(await tab.get('Closing')).toBeNull();
    await audit(tab, 'wrong name');
    await tab.enter(/To confirm/, PERIOD);
    await tab.see('This period is closed');
    expect([await tab.get('Survey'), await tab.get('Roster')]).toEqual([null, null]);
    await audit(tab, 'closed');
    await tab.link('Its results').click();
    await tab.link('Computing').first().click();
    await tab.see('Module M1');
  });

  it('can be stopped after a dropped network, and finished after a reload', async () => {
    const tab = await start('close');
    await tab.dropAtWrite('Archive/', () => tab.enter(/To confirm/, PERIOD));
    await tab.button('Try again').waitFor();
    tab.network.restore();
    await tab.press('Try again');
    await tab.see('nothing has been erased yet');
    await audit(tab, 'interrupted copy');
    await tab.press('Stop, and keep the records');
    await tab.see('Closing is stopped');
    expect(await tab.get('Closing')).toBeNull();

    await tab.holdWrite('Roster/', () => tab.enter(/To confirm/, PERIOD));
    expect(await tab.has('the records are erased')).toBe(false);
    await audit(tab, 'closing');
    await tab.page.reload();
    await tab.see('the records are not all erased yet');
    await tab.press('Finish closing');
    await tab.see('The results are archived, and the records are erased.');
    expect([await tab.get('Survey'), await tab.get('Roster')]).toEqual([null, null]);
  });

  it("exports and erases one student's data", async () => {
    const tab = await start('close');
    const email = emailOf('pupil0');
    // When this appears, it moves the buttons below it.
    await tab.see('What closing erases for good');
    await tab.enter("Student's address", 'someone@elsewhere.example');
    await tab.see('That cannot be a student');
    await tab.enter("Student's address", email);
    await tab.see(`${PERIOD}: 3 modules (M1, M2, M3), 3 submitted.`);
    const { name, text } = await tab.download('Download their data');
    expect([name, JSON.parse(text).email]).toEqual(['student-data.json', email]);
    expect(text).toContain(PHONE_COMMENT);

    await tab.press('Erase their data…');
    await audit(tab, 'asking to erase');
    await tab.dropAtWrite('Roster/', () => tab.press('Erase for good'));
    await tab.see('The database did not answer');
    expect(await tab.get('Survey')).toHaveProperty('pupil0');
    tab.network.restore();
    await tab.press('Erase their data…');
    await tab.press('Erase for good');
    await tab.see(`Erased ${email}.`);
    expect(Object.keys(await tab.get('Survey'))).toHaveLength(11);
    expect(await tab.get('Survey')).not.toHaveProperty('pupil0');
    await audit(tab, 'erased');
  });
});
