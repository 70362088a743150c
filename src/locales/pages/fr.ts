// French. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'C’est toujours toi, {name}\u00a0?',
  playBadLink: 'Ce lien contient une erreur. Montre-le à ton maître ou ta maîtresse.',
  playNotResumed: 'Impossible d’ouvrir ta dernière partie.',
  playTooOld: 'Ce navigateur est trop ancien pour ces jeux. Mets-le à jour ou prends un autre appareil.',
  playNotLoaded: '{file} ne s’est pas chargé. Vérifie ta connexion\u00a0: on réessaie.',
  playCarryOn: 'Reprendre ta dernière partie\u00a0?',
  playResume: 'Reprendre',
  playAfresh: 'Recommencer',
  playRewound: 'Tes dernières réponses n’ont pas pu être gardées.',
  playCaughtUp: 'Tu as continué dans un autre onglet. Voici ton travail le plus récent.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline:
    'Cette page fonctionne sans Internet. Vous pouvez l’ajouter à l’écran d’accueil depuis le menu du navigateur.',
  dailyOnline: 'Cette page a encore besoin d’Internet.',
  dailyLanguage: 'Langue',
  dailyLink: 'Un lien qui fixe les thèmes',
  dailyLinkLocal: 'Ce lien ne fonctionne que sur cet appareil.',
  dailyCopy: 'Copier le lien',
  dailyCopied: 'Copié.',
  dailyWholeYear: 'Tous ces thèmes',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'Qui es-tu\u00a0?',
  weekNotYou: 'Ce n’est pas toi\u00a0?',
  weekDone: 'Terminé',
  weekEmpty: 'Tu n’as rien à faire cette semaine.',
};
