// All of the course's own script. It saves in the browser, where your course would call its server.
const each = (selector, action) => document.querySelectorAll(selector).forEach(action);
const field = document.querySelector('#learner');
field.value = localStorage.getItem('course-learner') ?? '';
const learner = field.value.trim().toLowerCase();
const load = name => localStorage.getItem(`course:${learner}:${name}`);
const save = (name, value) => localStorage.setItem(`course:${learner}:${name}`, JSON.stringify(value));
const unlock = () => each('[data-needs]', part => part.classList.toggle('open', !!load(part.dataset.needs)));
function finish(lesson) {
  save(lesson, true);
  unlock();
}
unlock();
field.addEventListener('change', () => {
  localStorage.setItem('course-learner', field.value);
  location.reload();
});
each('math-quiz, math-question, math-practice', element => (element.player = field.value.trim() || 'Guest'));
each('math-practice', practice => {
  practice.store = { load: () => load('practice'), save: (_, progress) => save('practice', progress) };
});
addEventListener('math-end', ({ target, detail }) => target.id && detail.result.passed && finish(target.id));
addEventListener('submit', event => {
  event.preventDefault();
  // Until the kit has loaded, `required` stops nothing.
  if ([...event.target.querySelectorAll('[required]')].some(control => !control.validity?.valid)) return;
  const fields = [...new FormData(event.target)].map(([name, value]) => `${name}: ${value}`);
  event.target.querySelector('output').value = ['Handed in. A server would get:', ...fields].join('\n');
  finish(event.target.id);
});
