import { spawn } from 'node:child_process';
import { findProgram } from '../../scripts/programs.mjs';
import { freePort, removeFolder, tempFolder } from '../support/server-process.mjs';
import { until } from './job.mjs';

/** WebKitGTK, through its WebDriver, on a screen and a session bus of its own. */
export async function webkit() {
  if (!['WebKitWebDriver', 'xvfb-run', 'dbus-run-session'].every((name) => findProgram(name))) {
    throw new Error('Install WebKit (on Debian: apt-get install webkit2gtk-driver xvfb xauth dbus).');
  }
  const [port, home] = [await freePort(), tempFolder()];
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const driver = spawn('xvfb-run', ['-a', 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => {
    process.kill(-driver.pid);
    // The session's document portal is mounted in the folder, until a moment after it is told to end.
    return until('its folder to be removed', async () => (removeFolder(home), true));
  };
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const starting = until('the driver', () => call('GET', '/status')).then(() =>
    call('POST', '/session', { capabilities: {} }),
  );
  const { sessionId, capabilities } = await starting.catch(async (error) => {
    await stop();
    throw error;
  });
  const post = (path, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  await post('/window/rect', { width: 390, height: 900 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => post('/url', { url }),
    evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (value) =>
      post(`/element/${Object.values(await post('/element', { using: 'xpath', value }))[0]}/click`),
    screenshot: async () => Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
    close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
