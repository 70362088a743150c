import type { HandInTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Termine une partie, puis rends-la ici.',
  handInShow: 'Montre ce code à ton maître ou ta maîtresse.',
  handInPart: 'Partie {n} sur {total}',
  handInNoQr: 'C’est trop long pour un code QR. Copie-le ou enregistre-le dans un fichier.',
  handInTooLong: 'C’est trop long pour un code QR. Rends-le semaine par semaine, ou en un seul texte ou fichier.',
  handInByWeek: 'Semaine par semaine',
  handInNextWeek: 'Semaine suivante',
  handInCopy: 'Copier le résultat',
  handInShare: 'Partager',
  handInCopied: 'Copié. Colle-le là où on te l’a demandé.',
  handInCopyThis: 'Sélectionne ce texte et copie-le.',
  handInSaving: 'Cherche {file} dans tes téléchargements. S’il n’y est pas, utilise le code.',
  handInDone: 'Mon maître ou ma maîtresse l’a',
  handInAll: 'Rendre les {n} ensemble',
  handInWaitingOne: 'En rendre 1 autre',
  handInCount: '{n} résultats',
  handedIn: 'Rendu',
  handInWaiting: 'Pas rendu',
  handInUnfinished: 'Pas terminé',
  handInOpen: 'Afficher',
  handInErase: 'Effacer',
  handInEraseAsk: 'Effacer ce résultat pour toujours\u00a0?',
  handInMore: 'Afficher plus',
};
