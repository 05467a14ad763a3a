/** The real sound output of the page that the main process has let this one hear. */
export async function hear(): Promise<MediaStream> {
  const stream = await navigator.mediaDevices.getDisplayMedia({
    // Each of these would change the levels.
    audio: { echoCancellation: false, autoGainControl: false, noiseSuppression: false },
    // A capture must ask for a picture too.
    video: true,
  });
  for (const track of stream.getVideoTracks()) {
    track.stop();
    stream.removeTrack(track);
  }
  return stream;
}
