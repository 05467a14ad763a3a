import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ELECTRON, ROOT, scratchFolder } from './support/app';
import { pageWith } from './support/checking';
import { folderWith } from './support/outside';

const NAMESPACE = ['--map-root-user', '--net', '--mount'];
const hasNamespaces = spawnSync('unshare', [...NAMESPACE, 'ip', 'link']).status === 0;

const CALL = `const call = new RTCPeerConnection({ iceServers: [
    { urls: ['stun:stun.leak.test', 'stun:stun.leak.local'] },
    { urls: ['turn:udp.leak.test', 'turn:tcp.leak.test?transport=tcp', 'turns:tls.leak.test',
      'turn:tcp.leak.local?transport=tcp'], username: 'a', credential: 'b' }] });
  call.createDataChannel('a');
  call.setLocalDescription().then(async () => {
    const other = new RTCPeerConnection();
    await other.setRemoteDescription(call.localDescription);
    await other.setLocalDescription();
    await call.setRemoteDescription(other.localDescription);
    for (const name of ['peer.leak.test', 'peer.leak.local'])
      call.addIceCandidate({ sdpMid: '0', candidate: 'candidate:1 1 udp 1 ' + name + ' 5000 typ host' });
  });`;

const HINTS = ['dns-prefetch', 'preconnect', 'prefetch', 'prerender', 'modulepreload'];
const LEAKY = pageWith(`<meta http-equiv="x-dns-prefetch-control" content="on">
  ${HINTS.map((rel) => `<link rel="${rel}" href="http://${rel}.leak.test/">`).join('')}
  <link rel="dns-prefetch" href="//hint.leak.local"><a href="http://anchor.leak.test/">Rules</a>
  <script type="speculationrules">{"prefetch": [{"urls": ["https://rules.leak.test/"]}]}</script>
  <iframe sandbox="allow-scripts" srcdoc="<link rel=dns-prefetch href=//frame.leak.test>
    <script>${CALL.replaceAll('.leak', '.frame.leak')}</script>"></iframe>
  <script>for (const rel of ${JSON.stringify(HINTS)})
    document.head.append(Object.assign(document.createElement('link'), { rel, href: '//scripted-' + rel + '.leak.test' }));
    new WebSocket('ws://socket.leak.test');
    navigator.sendBeacon('http://beacon.leak.test');
    new Worker(URL.createObjectURL(new Blob(['self.WebTransport && new WebTransport("https://transport.leak.test")'])));</script>
  <script>${CALL}</script>`);

/** Checks a game on a network of its own, which has only loopback, a name server and a web server. */
function checkApart(flags: string[], webPage = '') {
  const out = scratchFolder();
  const settings = path.join(
    folderWith({ 'resolv.conf': 'nameserver 127.0.0.1\n' }),
    'resolv.conf',
  );
  const setUp = 'ip link set lo up && mount --bind "$0" /etc/resolv.conf && exec "$@"';
  const server = [process.execPath, path.join(__dirname, 'support/name-server.mjs')];
  const check = [ELECTRON, ROOT, '--no-sandbox', '--check', '--device', '16', '--out', out];
  const { stdout } = spawnSync(
    'unshare',
    [...NAMESPACE, 'sh', '-c', setUp, settings, ...server, ...check, ...flags],
    { encoding: 'utf8', env: { ...withoutProxies(), WEB_PAGE: webPage } },
  );
  const { verdict } = JSON.parse(readFileSync(path.join(out, 'report.json'), 'utf8'));
  return { ...JSON.parse(stdout), ran: verdict !== 'did-not-run' };
}

/** Without this computer's proxy settings, which would look names up for Chromium. */
function withoutProxies() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/proxy/i.test(name)));
}

(hasNamespaces ? describe : describe.skip)('looking up names', () => {
  test('a game with the network blocked sends no name to a name server', () => {
    const game = folderWith({ 'index.html': LEAKY });
    expect(checkApart(['--open', game])).toEqual({ names: [], visits: [], ran: true });
  });

  test('a game on the web has its own host looked up, and no other', () => {
    const { names, ran } = checkApart(['--open', 'http://game.test/'], LEAKY);
    expect({ names, ran }).toEqual({ names: ['game.test'], ran: true });
  });

  test('--allow-network lets a game reach a host by its name', () => {
    const game = folderWith({ 'index.html': pageWith('<img src="http://art.test/frog.png">') });
    expect(checkApart(['--allow-network', '--open', game]).visits).toEqual(['art.test/frog.png']);
  });
});
