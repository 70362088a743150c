// Italian. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'Sei ancora {name}?',
  playBadLink: 'Questo link ha un errore. Mostralo all’insegnante.',
  playNotResumed: 'La tua ultima partita non si apre.',
  playTooOld: 'Questo browser è troppo vecchio per questi giochi. Aggiornalo o usa un altro dispositivo.',
  playNotLoaded: '{file} non si è caricato. Controlla la connessione: stiamo riprovando.',
  playCarryOn: 'Vuoi continuare l’ultima partita?',
  playResume: 'Continua',
  playAfresh: 'Ricomincia',
  playRewound: 'Le tue ultime risposte non sono state salvate.',
  playCaughtUp: 'Hai continuato in un’altra scheda. Questo è il tuo lavoro più recente.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'Questa pagina funziona senza internet. Puoi aggiungerla alla schermata Home dal menu del browser.',
  dailyOnline: 'Questa pagina ha ancora bisogno di internet.',
  dailyLanguage: 'Lingua',
  dailyLink: 'Un link che imposta gli argomenti',
  dailyLinkLocal: 'Questo link funziona solo su questo dispositivo.',
  dailyCopy: 'Copia link',
  dailyCopied: 'Copiato.',
  dailyWholeYear: 'Tutti questi argomenti',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'Chi sei?',
  weekNotYou: 'Non sei tu?',
  weekDone: 'Fatto',
  weekEmpty: 'Questa settimana non hai compiti.',
};
