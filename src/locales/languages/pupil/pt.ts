import type { PupilTexts } from '../../strings';

/** Portuguese. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'Qual é o seu nome?',
  playNotYou: 'Você não é {name}?',
  playHandIn: 'Entregar',
  playIsYours: '{name} já jogou aqui. É você?',
  playAddInitial: 'Acrescente a primeira letra do seu sobrenome.',
  playResults: 'Meus resultados',
  playNextPupil: 'Próximo aluno',
  playNotKept: 'Este aparelho não consegue guardar seu trabalho. Não feche nem recarregue esta página.',
  playNotOpened: 'Não foi possível abrir o trabalho salvo.',
  playCleared: 'O navegador apagou o trabalho salvo. Só ficou o que estava aberto: salve em um arquivo.',
  playSaveFile: 'Salvar arquivo',
};
