import type { PupilTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'Comment t’appelles-tu\u00a0?',
  playNotYou: 'Tu n’es pas {name}\u00a0?',
  playHandIn: 'Rendre',
  playIsYours: '{name} a déjà joué ici. C’est toi\u00a0?',
  playAddInitial: 'Ajoute la première lettre de ton nom de famille.',
  playResults: 'Mes résultats',
  playNextPupil: 'Élève suivant',
  playNotKept: 'Cet appareil ne peut pas garder ton travail. Ne ferme pas cette page et ne la recharge pas.',
  playNotOpened: 'Le travail enregistré n’a pas pu être ouvert.',
  playCleared:
    'Le navigateur a effacé le travail enregistré. Il ne reste que ce qui était ouvert\u00a0: enregistre-le dans un fichier.',
  playSaveFile: 'Enregistrer le fichier',
};
