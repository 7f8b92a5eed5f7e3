/** Dice that show the given faces in order, and fail the test if asked for more or for an impossible face. */
export function scripted(...faces) {
  return {
    left: faces,
    roll(sides) {
      const face = faces.shift();
      if (face === undefined) throw new Error('The scripted dice ran out');
      if (face > sides) throw new Error(`A d${sides} cannot show ${face}`);
      return face;
    },
  };
}
