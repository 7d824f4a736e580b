import { counted } from '../../text/words';
import { escaped } from './html';

const rowOf = (text: string) => `<tr data-item=""><td><p dir="auto">${escaped(text)}</p></td></tr>`;

/** A table, so that each printed page of comments names its subject and question. */
export const Comments = (props: { subject: string; question?: string; texts: string[] }) => (
  <table className="comments">
    <thead>
      <tr>
        <th>
          <bdi>{props.question}</bdi>{' '}
          <span>
            {counted(props.texts.length, 'comment')} on {props.subject}
          </span>
        </th>
      </tr>
    </thead>
    <tbody dangerouslySetInnerHTML={{ __html: props.texts.map(rowOf).join('') }} />
  </table>
);
