// What a child's own screens load. It is one download, because all of these need the topics.
export { checkAttributes } from '../../browser/warnings';
export { checkingTopics } from '../../engine/topics/check-topics';
export { showAnswer, showQuestion } from '../../ui/equation/typeset';
export { errorMessage, errorText } from '../../ui/frame/error-message';
export { childPage } from './child-pages';
export { PageStore } from './page-store';
export { Practices } from './practices';
export { saveProgress } from './save-progress';
