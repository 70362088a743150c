import { ClassPage } from './class-page';
import { droppedFiles } from './given-files';
import { classPageView } from './page-view';

const page = new ClassPage(document.querySelector('main') as HTMLElement, classPageView);

// The whole page takes a drop: one that missed the box would open the file and lose the report.
for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, event => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    page.setDragging(type === 'dragenter' || type === 'dragover');
    if (type === 'drop') page.add(droppedFiles(event.dataTransfer));
  });
}
