// An LMS for tests: scorm-again, with a log of calls, a server that keeps what was committed, and faults to order.
/* global Scorm12API, Scorm2004API */
window.lms = {
  /** Every call, as `[name, ...values]`, without the `LMS` prefix. */
  calls: [],
  /** The calls that scorm-again refused. */
  refused: [],
  /** The values on the server, by name. */
  stored: {},
  /** `{ call, name, throws }` makes the matching calls fail. */
  fault: null,

  /** Takes the values that were set to the server, and says whether that worked. */
  send(values) {
    Object.assign(this.stored, values);
    return 'true';
  },

  /** Opens a page in a frame, with the server's values and these others. */
  launch(version, address, given) {
    const old = version === '1.2';
    const runtime = new (old ? Scorm12API : Scorm2004API)({ logLevel: 5 });
    this.stored = { [old ? 'cmi.core.student_id' : 'cmi.learner_id']: 'zoe', ...this.stored, ...given };
    // An LMS of SCORM 2004 starts afresh unless the last sitting was suspended.
    if (!old && 'cmi.session_time' in this.stored && this.stored['cmi.exit'] !== 'suspend') this.stored = {};
    const readable = Object.entries(this.stored).filter(([name]) => !/\.(exit|session_time)$/.test(name));
    runtime.loadFromFlattenedJSON(Object.fromEntries(readable));
    window[old ? 'API' : 'API_1484_11'] = this.wrap(runtime, old ? 'LMS' : '', old ? 'Finish' : 'Terminate');
    document.body.append(Object.assign(document.createElement('iframe'), { src: address, title: 'Activity' }));
  },

  wrap(runtime, prefix, finish) {
    const pending = {};
    const lastError = () => runtime[`${prefix}GetLastError`]();
    let faulted = false;
    const method =
      call =>
      (...values) => {
        const { fault } = this;
        this.calls.push([call === finish ? 'Finish' : call, ...values]);
        faulted = fault?.call === call && values[0].includes(fault.name ?? '');
        if (faulted && fault.throws) throw new Error('The LMS is down.');
        if (faulted) return call === 'GetValue' ? '' : 'false';
        const result = runtime[prefix + call](...values);
        if (call !== 'GetValue' && result !== 'true') this.refused.push([call, ...values, lastError()]);
        else if (call === 'SetValue') pending[values[0]] = values[1];
        else if ((call === 'Commit' || call === finish) && fault?.call !== 'Commit')
          return this.send(pending, prefix === 'LMS');
        return result;
      };
    const calls = ['Initialize', 'GetValue', 'SetValue', 'Commit', finish].map(call => [prefix + call, method(call)]);
    return { ...Object.fromEntries(calls), [`${prefix}GetLastError`]: () => (faulted ? '101' : lastError()) };
  },
};
