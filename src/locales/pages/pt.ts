// Portuguese. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts } from '../strings';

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
