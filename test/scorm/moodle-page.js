// Makes the LMS of `lms-page.js` act as Moodle's player does. The replies are made up, in the shape of Moodle 4.5's.
window.M = { scorm_api: {} };
window.NewHttpReq = () => null;

window.moodle = {
  allowsPreview: true,
  showsScores: true,
  /** `up`, `down`, `no replies` (a commit arrives, but the page never hears) or `logged out`. */
  network: 'up',
  /** The pages that were asked for, in order. */
  requests: [],
  /** The attempts that were used up by opening the player, as where a new one is forced at each launch. */
  wastedAttempts: 0,

  prereqs() {
    const { stored } = window.lms;
    const mark = stored['cmi.core.score.raw'] ?? stored['cmi.score.raw'];
    const score = this.showsScores && mark ? `(Punkte:&nbsp;${mark})` : '';
    return `<ul><li><a data-scoid="2" title="a=1&amp;scoid=2"><i></i>&nbsp;Week (3)&nbsp;${score}</a></li></ul>`;
  },

  view() {
    return `<button name="mode" value="${this.allowsPreview ? 'browse' : 'normal'}"></button>`;
  },

  player(fields) {
    if (!this.allowsPreview || fields.get('mode') !== 'browse') this.wastedAttempts++;
    return `M.scorm_api.init(Y, ${JSON.stringify({ 1: { 'cmi.suspend_data': '' }, 2: window.lms.stored })}, {});`;
  },

  datamodel(fields) {
    for (const [name, value] of fields)
      if (name.startsWith('cmi')) window.lms.stored[name.replaceAll('__', '.')] = value;
    return this.network === 'up' && 'true\n0';
  },
};

window.DoRequest = (request, url, fields, mayUseBeacon = true) => {
  const { moodle } = window;
  const page = /(\w+)\.php$/.exec(url)[1];
  moodle.requests.push(page);
  if (moodle.network === 'logged out') return '<form id="login"></form>';
  const reply = moodle.network !== 'down' && moodle[page](new URLSearchParams(fields));
  // A request that fails is followed by a beacon, which always seems to work.
  return reply || (mayUseBeacon && 'true\n0');
};

window.lms.send = (values, sendsOnce) => {
  const fields = Object.entries(values).map(
    ([name, value]) => `&${name.replaceAll('.', '__')}=${encodeURIComponent(value)}`,
  );
  if (sendsOnce) for (const name of Object.keys(values)) Reflect.deleteProperty(values, name);
  const reply = window.DoRequest(null, '/mod/scorm/datamodel.php', `a=1&attempt=1&scoid=2${fields.join('')}`);
  return String(reply).split('\n')[0];
};
