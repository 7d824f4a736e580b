import { counted } from '../../text/words';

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
    <tbody>
      {props.texts.map((text, index) => (
        <tr key={index} data-item="">
          <td>
            <p dir="auto">{text}</p>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
