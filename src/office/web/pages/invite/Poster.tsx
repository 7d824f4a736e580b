import { Button, QRCode } from 'antd';
import { useRef } from 'react';
import { logoUrlOf } from '../../../../domain/settings';
import { surveyStateAt, type SurveyWindow } from '../../../../domain/surveyWindow';
import { describeClose } from '../../../core/survey/window';
import { dayInWords } from '../../../text/words';
import { download } from '../../parts/download';
import { usePeriod, useSession } from '../../session/session';
import './poster.css';

/** In pixels: large enough to fill a slide without blurring. */
const CODE_SIZE = 800;

/** One design, which is a slide on a screen and a poster on paper. */
export function Poster({ window }: { window: SurveyWindow }) {
  const { settings } = useSession();
  const state = surveyStateAt(window, usePeriod().now());
  const poster = useRef<HTMLDivElement>(null);
  const saveCode = () =>
    poster.current
      ?.querySelector('canvas')
      ?.toBlob((image) => image && download('module-survey-qr-code.png', image));
  return (
    <>
      <div className="poster" ref={poster}>
        <div className="poster-words">
          <p className="poster-college">
            <img src={logoUrlOf(settings)} alt="" /> {settings.collegeName}
          </p>
          <p className="poster-title">How were your modules?</p>
          <p>
            Scan the code, and sign in with your college account. Your answers are confidential.
          </p>
          {state === 'Wait' && window.opensAt !== null && (
            <p>The survey opens on {dayInWords(window.opensAt, settings)}.</p>
          )}
          {window.closesAt !== null && (
            <p>
              The survey {state === 'Close' ? 'closed' : 'closes'} at{' '}
              {describeClose(window, settings)}.
            </p>
          )}
          <p className="poster-address">{location.host}</p>
        </div>
        <QRCode
          value={`${location.origin}/`}
          size={CODE_SIZE}
          marginSize={4}
          bordered={false}
          color="#000"
          bgColor="#fff"
          aria-label={`QR code for ${location.host}`}
        />
      </div>
      <p className="row">
        <Button onClick={() => print()}>Print the poster</Button>
        {document.fullscreenEnabled && (
          <Button onClick={() => void poster.current?.requestFullscreen()}>Show the slide</Button>
        )}
        <Button onClick={saveCode}>Download the QR code</Button>
      </p>
    </>
  );
}
