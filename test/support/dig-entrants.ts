// Clients of the Dig That protocol, as a student might write them. Each digs a column, and probes every point.

/** Needs no library. */
export const PYTHON_WIRE = `import json, socket, struct
class Wire:
    def __init__(self, host, port):
        self.socket = socket.create_connection((host, port))
        self.socket.sendall(b"GET / HTTP/1.1\\r\\nHost: x\\r\\nUpgrade: websocket\\r\\nConnection: Upgrade\\r\\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\\r\\nSec-WebSocket-Version: 13\\r\\n\\r\\n")
        self.file = self.socket.makefile("rb")
        while self.file.readline().strip(): pass
    def send(self, **frame):
        data = json.dumps(frame).encode()
        self.socket.sendall(struct.pack("!BBHI", 0x81, 0xFE, len(data), 0) + data)
    def read(self):
        length = self.file.read(2)[1]
        if length == 126: length, = struct.unpack("!H", self.file.read(2))
        return json.loads(self.file.read(length))
`;

const JOIN = (role: string, port: number) => `import os, sys, time
from wire import Wire
port = ${port}
wire = Wire("localhost", port)
wire.send(name="Ada", role="${role}")
options = wire.read()
n = options["n"]
`;

export const pythonTunneler = ({ port = 8081, first = '' } = {}) => `${JOIN('Tunneler', port)}wire.read()
${first}
wire.send(edges=[[[1, y], [1, y + 1]] for y in range(n)])
print("heard", wire.read())
`;

export const pythonDetector = ({ port = 8081, first = '' } = {}) => `${JOIN('Detector', port)}found = []
for _ in range(options["p"]):
    print("heard", wire.read())
    ${first}
    wire.send(vertices=[[x, y] for x in range(n + 1) for y in range(n + 1)])
    found += wire.read()["correct_edges"]
wire.send(edges=found)
print("heard", wire.read())
`;

export const pythonClients = (options = {}) => ({
  'wire.py': PYTHON_WIRE,
  'a.py': pythonTunneler(options),
  'b.py': pythonDetector(options),
});

/** Both roles in one program, which uses the package ws and is told its role. */
export const NODE_CLIENT = `import WebSocket from 'ws';
const side = process.argv[2];
const socket = new WebSocket('ws://class-server.example:8080');
const send = (frame) => socket.send(JSON.stringify(frame));
let [n, p, round, found] = [0, 0, 0, []];
const upTo = (count) => [...Array(count).keys()];
socket.on('open', () => send({ name: 'Bo', role: side === 'tunneler' ? 'Tunneler' : 'Detector' }));
socket.on('message', (data) => {
  const frame = JSON.parse(data);
  console.log(frame);
  if (frame.n) ({ n, p } = frame);
  if (frame.canStart) send({ edges: upTo(n).map((y) => [[0, y + 1], [0, y]]) });
  if (frame.round) send({ vertices: upTo(n + 1).flatMap((x) => upTo(n + 1).map((y) => [x, y])) });
  if (frame.correct_edges) found.push(...frame.correct_edges);
  if (frame.correct_edges && ++round === p) send({ edges: found });
});
`;

/** For n = 1 and p = 1. It finds the tunnel in column 1, and takes its words from the class `words.Words`. */
export const javaClient = (role: 'Tunneler' | 'Detector') => String.raw`import java.net.URI;
import java.net.http.*;
import java.util.concurrent.*;
public class Main {
  public static void main(String[] args) throws Exception {
    int port = Integer.parseInt(args[0]);
    var heard = new LinkedBlockingQueue<String>();
    var listener = new WebSocket.Listener() {
      public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
        heard.add(text.toString());
        socket.request(1);
        return null;
      }
    };
    var socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create("ws://localhost:" + port), listener).join();
    socket.sendText("{\"role\": \"${role}\"}", true).join();
    System.out.println(heard.take() + heard.take());
    ${role === 'Detector' ? String.raw`socket.sendText("{\"vertices\": [[1, 0]]}", true).join(); heard.take();` : ''}
    socket.sendText("{\"edges\": " + words.Words.column() + "}", true).join();
    heard.take();
  }
}
`;
