/**
 * Made-up comments, by module: those of the older period, and those of the newer. Some of the newer
 * give their author away, so that the demo's officer has something to screen.
 */
export const PAST_COMMENTS: Record<string, [string[], string[]]> = {
  BUS1104: [
    [
      'The campaign project was the best part. Pitching to another group made us do the research.',
      'Good examples, but the slides often went up after the lecture.',
      'Please book a bigger room. Some of us sat on the steps for the first month.',
    ],
    [
      'Keep the case studies of local shops. I could see every idea at work on my way home.',
      'Group marks should take account of who did the work.',
      'I would gladly help with next year’s pitch day. Write to student.17@college.example.',
      'The textbook is expensive and the library has only two copies.',
    ],
  ],
  COM1201: [
    [
      'Our first essay came back after the second was due, so I made the same mistakes twice.',
      'I never understood what separates a B from an A. Could we see marked examples?',
      'The class on citing sources has helped in all my other modules.',
    ],
    [
      'Seeing marked essays before writing our own made a real difference.',
      'Peer review was useful when my partner had read the draft, which was about half the time.',
      'My second essay still has no mark. My student number is S2041877, please look into it.',
      'Shorter, more frequent pieces would suit me better than one long essay.',
    ],
  ],
  CSC1010: [
    [
      'I had never written a program, and now I have one that I use. The labs made that happen.',
      'Weeks 1 to 5 were gentle, and then recursion arrived all at once.',
      'The last assignment was due on the same day as two others.',
      'Live coding, mistakes included, taught me more than the slides.',
    ],
    [
      'The automatic tests tell you at once whether you are right. Keep them.',
      'Each lab takes about five hours, not the two on the timetable.',
      'Our lab group never got its project feedback. Call me on +65 5550 0142 for the details.',
      'More small exercises before each assignment, please.\nThe jump in week 6 is too big.',
      'As the only exchange student in T2, I found it hard to get a project partner.',
    ],
  ],
  DES1302: [
    [
      'Interviewing real users changed how I start any project.',
      'The studio closes at six, just when we are free to use it.',
    ],
    [
      'My favourite module so far. Criticism in class was honest and never unkind.',
      'We paid for our own prototype materials. A small budget for each team would be fairer.',
      'Nothing to change.',
    ],
  ],
  ECO1001: [
    [
      'The market game in week 3 made supply and demand clear. More of that, please.',
      'Graphs are drawn and wiped away faster than we can copy them.',
    ],
    [
      'Since the tutorials were merged, there is no time for questions.',
      'The lectures assume calculus, which was not a prerequisite.',
      'The lecturer is useless and should find another job.',
      'The practice papers were close to the exam, which I appreciated.',
    ],
  ],
  MAT1120: [
    [
      'Using real data sets made the formulas worth learning.',
      'Quizzes come back with a score only. Worked answers would show us where we went wrong.',
      'Office hours were very helpful, but they clash with the programming lab.',
    ],
    [
      'I dreaded statistics and ended up enjoying it.',
      'Worked answers now come with the quizzes, but two weeks late.',
      'I missed quiz 2 while in hospital (ID 20418823) and was never offered another date.',
    ],
  ],
  CSC3900: [
    ['Reading one paper a week in so small a group was demanding and worth it.'],
    ['I would have liked to choose my own topic earlier.'],
  ],
};
