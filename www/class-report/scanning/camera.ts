import { loadReader, OTHER_WAY } from './reader';

/** The rest between two frames, which leaves a slow device time to draw. */
const REST_MS = 40;

const NO_CAMERA = `No camera was found on this device. ${OTHER_WAY}`;

/** What to tell the teacher, by the name of the browser's error. */
const CAMERA_FAULTS: Readonly<Record<string, string>> = {
  NotAllowedError: `The camera was refused. Allow it for this page, in the browser’s address bar or the device’s settings, and try again. ${OTHER_WAY}`,
  NotFoundError: NO_CAMERA,
  OverconstrainedError: NO_CAMERA,
};

async function openCamera(deviceId?: string): Promise<MediaStream> {
  if (!navigator.mediaDevices)
    throw new Error(`The browser gives the camera only to pages whose address starts with https. ${OTHER_WAY}`);
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
  return navigator.mediaDevices
    .getUserMedia({ video: { ...which, width: 1280, height: 720 } })
    .catch(({ name }: DOMException) => {
      throw new Error(
        CAMERA_FAULTS[name] ??
          `The camera could not be started. Close any other program that uses it, and try again. ${OTHER_WAY}`,
      );
    });
}

/** What the camera tells its user. */
export interface CameraListener {
  /** `next` is the id of another camera to change to, if there is one. */
  started(next: string | undefined): void;
  saw(text: string): void;
}

async function cameraAfter(track: MediaStreamTrack): Promise<string | undefined> {
  const ids = (await navigator.mediaDevices.enumerateDevices())
    .filter(({ kind }) => kind === 'videoinput')
    .map(({ deviceId }) => deviceId);
  return ids.length > 1 ? ids[(ids.indexOf(track.getSettings().deviceId ?? '') + 1) % ids.length] : undefined;
}

/** Shows the camera in a video, and reads QR codes from it until `signal` stops that. It throws an error whose message is for the teacher. */
export async function watchCamera(
  video: HTMLVideoElement,
  deviceId: string | undefined,
  listener: CameraListener,
  signal: AbortSignal,
): Promise<void> {
  const stream = await openCamera(deviceId);
  const [track] = stream.getVideoTracks();
  signal.addEventListener('abort', () => track.stop());
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    void video.play().catch(() => undefined);
    const [read, next] = await Promise.all([loadReader(), cameraAfter(track)]);
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    if (!signal.aborted) listener.started(next);
    while (!signal.aborted) {
      if (track.readyState === 'ended')
        throw new Error('The camera stopped. Check that it is connected, and try again.');
      const { videoWidth: width, videoHeight: height } = video;
      if (width > 0) {
        Object.assign(canvas, { width, height });
        context.drawImage(video, 0, 0);
        for (const text of await read(context.getImageData(0, 0, width, height)))
          if (!signal.aborted) listener.saw(text);
      }
      await new Promise(resolve => setTimeout(resolve, REST_MS));
    }
  } finally {
    track.stop();
  }
}
