// Runs a command beside a name server on loopback, and prints the names that it was asked for, as JSON.
// It is started in a network namespace of its own, so no look-up can leave the computer.
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';

const names = new Set();
const dns = createSocket('udp4').on('message', (query, { port, address }) => {
  const labels = [];
  let at = 12;
  for (; query[at] > 0; at += query[at] + 1)
    labels.push(query.toString('latin1', at + 1, at + 1 + query[at]));
  names.add(labels.join('.'));
  // Every name has the one address 127.0.0.1.
  const wantsAddress = query.readUInt16BE(at + 1) === 1;
  const counts = [0x81, 0x80, 0, 1, 0, Number(wantsAddress), 0, 0, 0, 0];
  const record = wantsAddress ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, 1] : [];
  const answer = [...query.subarray(0, 2), ...counts, ...query.subarray(12, at + 5), ...record];
  dns.send(Buffer.from(answer), port, address);
});
dns.bind(53, '127.0.0.1');

const visits = new Set();
const web = createServer(({ headers, url }, response) => {
  visits.add(headers.host + url);
  response.setHeader('Content-Type', 'text/html').end(process.env.WEB_PAGE);
}).listen(80, '127.0.0.1');
await Promise.all([once(dns, 'listening'), once(web, 'listening')]);

const [command, ...args] = process.argv.slice(2);
await once(spawn(command, args, { stdio: 'ignore' }), 'exit');
console.log(JSON.stringify({ names: [...names].sort(), visits: [...visits].sort() }));
process.exit();
