import { subscribe, unsubscribe } from 'node:diagnostics_channel';

export const isCommand = ({ method, url }) => method === 'POST' && /\/Sessions\/\w+\/(?!Full)/.test(url);

/** Notes the `start` and `end` of each request to a server in this process, until `stop` gives them. */
export function recordRequests(serverUrl, now = () => performance.now()) {
  const requests = [];
  const note = ({ request: { method, url, headers }, response, socket }) => {
    if (!serverUrl.endsWith(`:${socket.localPort}`)) return;
    const entry = { method, url, headers, start: now() };
    requests.push(entry);
    response.once('close', () => Object.assign(entry, { end: now() }));
  };
  subscribe('http.server.request.start', note);
  return {
    stop() {
      unsubscribe('http.server.request.start', note);
      return requests;
    },
  };
}

/** The longest chain of requests, each sent after the one before was answered, that was over by `time`. */
export function roundTripsBefore(requests, time) {
  let [count, lastEnd] = [0, -Infinity];
  for (const { start, end } of requests.filter(({ end }) => end <= time).sort((a, b) => a.end - b.end))
    if (start >= lastEnd) [count, lastEnd] = [count + 1, end];
  return count;
}
