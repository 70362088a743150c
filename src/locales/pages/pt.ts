// Portuguese. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'Ainda é você, {name}?',
  playBadLink: 'Este link tem um erro. Mostre a quem dá a aula.',
  playNotResumed: 'Não deu para abrir seu último jogo.',
  playTooOld: 'Este navegador é antigo demais para estes jogos. Atualize-o ou use outro aparelho.',
  playNotLoaded: '{file} não carregou. Verifique a conexão: estamos tentando de novo.',
  playCarryOn: 'Continuar o último jogo?',
  playResume: 'Continuar',
  playAfresh: 'Começar de novo',
  playRewound: 'Não foi possível guardar suas últimas respostas.',
  playCaughtUp: 'Você continuou em outra aba. Este é o seu trabalho mais recente.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'Esta página funciona sem internet. Você pode adicioná-la à tela de início pelo menu do navegador.',
  dailyOnline: 'Esta página ainda precisa de internet.',
  dailyLanguage: 'Idioma',
  dailyLink: 'Um link que define os temas',
  dailyLinkLocal: 'Este link só funciona neste aparelho.',
  dailyCopy: 'Copiar link',
  dailyCopied: 'Copiado.',
  dailyWholeYear: 'Todos estes temas',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'Quem é você?',
  weekNotYou: 'Não é você?',
  weekDone: 'Feito',
  weekEmpty: 'Você não tem tarefas esta semana.',
};
