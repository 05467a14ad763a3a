import { tiltToward, viewingDistance } from '../../../../../renderer/kit/controls/tilt';

/** Where a point of a held face is seen. Points are measured from the face's centre. */
export function projection(touch, size) {
  const { aboutX, aboutY, depth } = tiltToward(touch, size);
  const distance = viewingDistance(size);
  return ({ x, y }) => {
    const raised = y * Math.sin(aboutX);
    const sunk = depth + x * Math.sin(aboutY) - raised * Math.cos(aboutY);
    const scale = distance / (distance + sunk);
    return {
      x: (x * Math.cos(aboutY) + raised * Math.sin(aboutY)) * scale,
      y: y * Math.cos(aboutX) * scale,
      sunk,
    };
  };
}
