import { msg } from '@lit/localize';
import { loadReader, withPasteHint } from './reader';

/** The pause between two frames, which leaves a slow device time to draw. */
const FRAME_PAUSE_MS = 40;

const NO_CAMERA = withPasteHint(msg('No camera was found on this device.'));

/** What to tell the teacher, by the name of the browser's error. */
const CAMERA_FAULTS: Readonly<Record<string, string>> = {
  NotAllowedError: withPasteHint(
    msg(
      'The camera was refused. Allow it for this page, in the browser’s address bar or the device’s settings, and try again.',
    ),
  ),
  NotFoundError: NO_CAMERA,
  OverconstrainedError: NO_CAMERA,
};

/** The camera's callbacks. */
export interface CameraListener {
  /** Called with the id of another camera to switch to, if there is one, even when this camera fails. */
  onNextCamera(id: string | undefined): void;
  onStart(): void;
  onCode(text: string): void;
}

/** The ids of the device's cameras. A browser gives none until the teacher has allowed the camera. */
async function cameraIds(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId).map(({ deviceId }) => deviceId);
}

function streamOf(deviceId?: string): Promise<MediaStream> {
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1280, height: 720 } });
}

/** The camera that faces away or, if that will not start, the first that does. */
async function anyStream(): Promise<MediaStream> {
  try {
    return await streamOf();
  } catch (error) {
    const ids = (error as DOMException).name === 'NotAllowedError' ? [] : await cameraIds();
    for (const id of ids) {
      const stream = await streamOf(id).catch(() => null);
      if (stream) return stream;
    }
    throw error;
  }
}

async function openCamera(
  deviceId: string | undefined,
  onNextCamera: CameraListener['onNextCamera'],
): Promise<MediaStream> {
  if (!navigator.mediaDevices)
    throw new Error(withPasteHint(msg('The browser gives the camera only to pages whose address starts with https.')));
  const opened = await (deviceId ? streamOf(deviceId) : anyStream()).catch(({ name }: DOMException) => name);
  const current = (typeof opened === 'string' ? deviceId : opened.getVideoTracks()[0].getSettings().deviceId) ?? '';
  const ids = await cameraIds();
  // A camera that was unplugged is no longer among them.
  const isOnlyOne = ids.length === 1 && (!current || ids[0] === current);
  onNextCamera(isOnlyOne ? undefined : ids[(ids.indexOf(current) + 1) % ids.length]);
  if (typeof opened !== 'string') return opened;
  throw new Error(
    CAMERA_FAULTS[opened] ??
      withPasteHint(msg('The camera could not be started. Close any other program that uses it, and try again.')),
  );
}

/** Shows the camera in a video, and reads QR codes from it until `signal` stops that. It throws an error whose message is for the teacher. */
export async function watchCamera(
  video: HTMLVideoElement,
  deviceId: string | undefined,
  listener: CameraListener,
  signal: AbortSignal,
): Promise<void> {
  const stream = await openCamera(deviceId, id => signal.aborted || listener.onNextCamera(id));
  const [track] = stream.getVideoTracks();
  signal.addEventListener('abort', () => track.stop());
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    void video.play().catch(() => undefined);
    const read = await loadReader();
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    if (!signal.aborted) listener.onStart();
    while (!signal.aborted) {
      if (track.readyState === 'ended')
        throw new Error(msg('The camera stopped. Check that it is connected, and try again.'));
      const { videoWidth: width, videoHeight: height } = video;
      if (width > 0) {
        Object.assign(canvas, { width, height });
        context.drawImage(video, 0, 0);
        for (const text of await read(context.getImageData(0, 0, width, height)))
          if (!signal.aborted) listener.onCode(text);
      }
      await new Promise(resolve => setTimeout(resolve, FRAME_PAUSE_MS));
    }
  } finally {
    track.stop();
  }
}
