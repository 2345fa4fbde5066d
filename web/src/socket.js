// The connection to a room. The server's heartbeat stops here, so that waiting draws no frames.

const BEAT = '"beat"';
/** A connection that has brought nothing for this many milliseconds is dead. */
const SILENCE = 10_000;

/**
 * The handlers of the socket's orders.
 * @param {import("./main.js").Report} report
 * @returns {import("./channel.js").Handlers}
 */
export function socket(report) {
  /** @type {WebSocket | undefined} */
  let current;
  let timer = 0;

  function close() {
    clearTimeout(timer);
    if (!current) return;
    current.onopen = current.onmessage = current.onclose = null;
    current.close();
    current = undefined;
  }

  function lose() {
    close();
    report({ socket: { closed: "" } });
  }

  /** @param {number} patience */
  function expectNews(patience = SILENCE) {
    clearTimeout(timer);
    timer = setTimeout(lose, patience);
  }

  /** @param {{address: string}} order */
  function open({ address }) {
    close();
    try {
      current = new WebSocket(address);
    } catch {
      // A secure page may not open a plain socket. The game hears of it after this frame.
      return expectNews(0);
    }
    expectNews();
    current.onopen = () => report({ socket: "opened" });
    current.onclose = lose;
    current.onmessage = ({ data }) => {
      expectNews();
      if (data !== BEAT) report({ socket: { text: String(data) } });
    };
  }

  return {
    openSocket: open,
    closeSocket: close,
    send: ({ text }) => current?.readyState === WebSocket.OPEN && current.send(text),
    secret: () => [...crypto.getRandomValues(new Uint32Array(2))],
  };
}
