import decodeQR from 'qr/decode.js';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

export type CameraState = 'off' | 'opening' | 'on' | 'refused' | 'missing';

const LONGEST_SIDE = 960;
const PAUSE_MS = 40;

function readFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | undefined {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [Math.round(scale * video.videoWidth), Math.round(scale * video.videoHeight)];
  const context = Object.assign(canvas, { width, height }).getContext('2d', { willReadFrequently: true });
  if (!context || !width) return undefined;
  context.drawImage(video, 0, 0, width, height);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    // Most frames hold no code.
    return undefined;
  }
}

/** Runs the camera while `wanted`, and reports each code that differs from the one before. */
export function useCamera(wanted: boolean, onText: (text: string) => void) {
  const video = useRef<HTMLVideoElement>(null);
  const [facing, setFacing] = useState<'environment' | 'user'>('environment');
  const [state, setState] = useState<CameraState>('opening');
  const report = useEffectEvent(onText);
  useEffect(() => {
    if (!wanted) return;
    if (!navigator.mediaDevices) return setState('missing');
    const canvas = document.createElement('canvas');
    let [stopped, last] = [false, ''];
    function look() {
      if (stopped) return;
      const text = video.current && readFrame(video.current, canvas);
      if (text && text !== last) report((last = text));
      setTimeout(look, PAUSE_MS);
    }
    const opening = navigator.mediaDevices.getUserMedia({
      video: { facingMode: facing, width: { ideal: 1280 } },
    });
    opening.then(
      (stream) => {
        if (stopped || !video.current) return;
        video.current.srcObject = stream;
        setState('on');
        look();
      },
      (error: Error) => stopped || setState(error.name === 'NotAllowedError' ? 'refused' : 'missing'),
    );
    return () => {
      stopped = true;
      opening.then(
        (stream) => stream.getTracks().forEach((track) => track.stop()),
        () => undefined,
      );
    };
  }, [wanted, facing]);
  return {
    video,
    state: wanted ? state : 'off',
    flip: () => setFacing(facing === 'user' ? 'environment' : 'user'),
  };
}
