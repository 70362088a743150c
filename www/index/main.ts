const picker = document.getElementById('theme') as HTMLSelectElement;
const link = Object.assign(document.createElement('link'), { rel: 'stylesheet' });

picker.addEventListener('change', () => {
  if (!picker.value) return link.remove();
  link.href = `themes/${picker.value}.css`;
  document.head.append(link);
});

export {};
