import { nativeImage } from 'electron';
import type { Finding } from '../bridge/findings';
import type { Device } from '../phone/devices';
import { judgePicture } from './judge/picture';

export function judgePng(png: Buffer, device: Device): Finding[] {
  const image = nativeImage.createFromBuffer(png);
  return judgePicture({ ...image.getSize(), data: image.toBitmap() }, device);
}
