// French. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Montre ce code à ton maître ou ta maîtresse.',
  handInPart: 'Partie {n} sur {total}',
  handInCopy: 'Copier le résultat',
  handInShare: 'Partager',
  handInSave: 'Enregistrer le fichier',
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
  handInKept: 'Les résultats restent {n} jours sur cet appareil.',
};

export const sheet: SheetTexts = {
  sheetName: 'Nom',
  sheetDate: 'Date',
  sheetScore: 'Score',
  sheetVersion: 'Version {n}',
  sheetPage: 'Page {n} sur {total}',
  sheetKey: 'Corrigé',
  sheetScan: 'Scanne pour jouer',
};
