/**
 * WebRTC looks up the names of its servers and peers by itself, past the session's proxy. A call
 * that may only use a relay, and has none, looks up nothing and fails as it would with no network.
 */
export function keepCallsOffline(): void {
  const { construct } = Reflect;
  // With no prototype, so that the page cannot add a trap that would hand it the real class.
  const traps: ProxyHandler<typeof RTCPeerConnection> = Object.assign(
    Object.create(null) as object,
    {
      construct: (
        real: typeof RTCPeerConnection,
        _given: unknown[],
        made: typeof RTCPeerConnection,
      ) =>
        construct(real, [{ iceServers: undefined, iceTransportPolicy: 'relay' }], made) as object,
    },
  );
  const offline = new Proxy(RTCPeerConnection, traps);
  Object.assign(RTCPeerConnection.prototype, {
    constructor: offline,
    setConfiguration: () => undefined,
  });
  Object.assign(window, { RTCPeerConnection: offline });
  if ('webkitRTCPeerConnection' in window)
    Object.assign(window, { webkitRTCPeerConnection: offline });
}
