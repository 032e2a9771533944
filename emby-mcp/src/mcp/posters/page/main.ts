import { content, element, say, sayFailure, statusLine } from './elements.ts';
import { app, contentOf, followHost } from './host.ts';
import { showPosters } from './posters.ts';
import { showRemote } from './remote.ts';

let askedWith: Record<string, unknown> = {};

document.body.append(element('main', {}, content, statusLine));
say('Asking Emby…');

app.addEventListener('hostcontextchanged', followHost);
app.addEventListener('toolinput', (input) => {
  askedWith = input.arguments ?? {};
});
app.addEventListener('toolcancelled', () => say('The request was cancelled.'));
app.addEventListener('toolresult', async (result) => {
  try {
    if (document.body.dataset.view === 'remote') await showRemote(contentOf(result), askedWith);
    else await showPosters(contentOf(result));
  } catch (error) {
    sayFailure(error);
  }
});
app.connect().then(() => followHost(app.getHostContext()), sayFailure);
