import { useRelease } from './context';
import { topicsOf, type Topic } from './details';
import { Glance } from './glance';
import type { ReleasedModule } from './release';
import { anchorOf, isShown, subjectsOf, type Subject } from './subjects';
import { Summary } from './summary';

export { anchorOf };

function Opening(props: { module: ReleasedModule; subjects: Subject[]; topics: Topic[] }) {
  const { module, subjects, topics } = props;
  const anchor = anchorOf(module);
  return (
    <>
      <Title module={module} />
      <Summary {...{ module, subjects }} />
      {topics.length > 0 && (
        <p className="links on-screen">
          {topics.map(({ id, title }) => (
            <a key={id} href={`#${anchor}-${id}`}>
              {title}
            </a>
          ))}
        </p>
      )}
    </>
  );
}

const Title = ({ module: { codes, name } }: { module: ReleasedModule }) => (
  <h2>
    <span>{codes.join(' / ')}</span> <bdi>{name}</bdi>
  </h2>
);

/** A lecturer's first screen: all of their modules' summaries, before the details of any. */
export function Summaries() {
  const release = useRelease();
  return (
    <section className="summaries">
      <Glance />
      {release.modules.map((module) => {
        const subjects = subjectsOf(release, module);
        return (
          <div key={module.code} id={`${anchorOf(module)}-summary`} className="card">
            <Opening {...{ module, subjects }} topics={topicsOf(subjects)} />
          </div>
        );
      })}
    </section>
  );
}

/** All of one module. In a lecturer's report, its summary is among the `Summaries`. */
export function ModuleArticle({ module }: { module: ReleasedModule }) {
  const release = useRelease();
  const subjects = subjectsOf(release, module);
  const isOwn = release.kind === 'lecturer';
  if (isOwn && !subjects.some(isShown)) return null;
  const topics = topicsOf(subjects);
  const anchor = anchorOf(module);
  return (
    <article id={anchor}>
      {isOwn ? <Title module={module} /> : <Opening {...{ module, subjects, topics }} />}
      {topics.map(({ id, title, body }) => (
        <section key={id} id={`${anchor}-${id}`} className="topic">
          <h3>{title}</h3>
          {body}
        </section>
      ))}
    </article>
  );
}
