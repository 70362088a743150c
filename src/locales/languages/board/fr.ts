import type { BoardTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const board: BoardTexts = {
  boardTitle: 'Calcul mental',
  boardKeys:
    'Pour avancer, touchez l’écran ou appuyez sur Espace ou Page suivante. Page précédente revient en arrière.',
  boardPanels: 'A B C D',
  boardPlace: 'Question {n} sur {total}',
  boardShowAnswer: 'Réponse',
  boardHow: 'Méthode',
  boardAnother: 'Question semblable',
  boardTricky: 'Difficile',
  boardPause: 'Pause',
  boardFullScreen: 'Plein écran',
  boardShowAll: 'Tout afficher',
  boardHideAll: 'Tout masquer',
  boardFinish: 'Terminer',
  boardNoTricky: 'Les questions marquées «\u00a0{button}\u00a0» peuvent être distribuées ici.',
  boardQuestions: 'Les questions difficiles',
  boardTopics: 'Leurs thèmes',
  boardPrint: 'Imprimer une fiche',
  boardBlocked: 'Le navigateur a bloqué l’onglet de la fiche.',
  boardLink: 'Lien pour les élèves',
  boardCopy: 'Copier le lien',
  boardCopied: 'Copié.',
  boardLocal: 'Ce lien ne fonctionne que sur cet appareil.',
  boardAgain: 'Nouvelles questions',
  boardLevels: '«\u00a0topics\u00a0» accepte au plus {max} niveaux, séparés par |.',
  boardSite: '«\u00a0site\u00a0» doit être une adresse web.',
};
