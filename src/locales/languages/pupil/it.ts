import type { PupilTexts } from '../../strings';

/** Italian. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'Come ti chiami?',
  playNotYou: 'Non sei {name}?',
  playHandIn: 'Consegna',
  playIsYours: '{name} ha già giocato qui. Sei tu?',
  playAddInitial: 'Aggiungi la prima lettera del tuo cognome.',
  playResults: 'I miei risultati',
  playNextPupil: 'Prossimo alunno',
  playNotKept: 'Questo dispositivo non può salvare il tuo lavoro. Non chiudere e non ricaricare la pagina.',
  playNotOpened: 'Il lavoro salvato non si è aperto.',
  playCleared: 'Il browser ha cancellato il lavoro salvato. Resta solo ciò che era aperto: salvalo in un file.',
  playSaveFile: 'Salva il file',
};
