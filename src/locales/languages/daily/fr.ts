import type { DailyTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const daily: DailyTexts = {
  dailyTitle: 'Entraînement quotidien',
  dailyWho: 'Qui s’entraîne\u00a0?',
  dailyAddName: 'Ajouter un prénom',
  dailyToday: 'Séance du jour',
  dailyWeek: 'Cette semaine',
  dailyDays: 'Jours\u00a0: {n}',
  dailyGrownUps: 'Pour les adultes',
  dailyByWeek: 'Progrès par semaine',
  dailyKeep: 'Conserver les progrès',
  dailyOnlyHere:
    'Les progrès ne sont gardés que dans ce navigateur. Enregistrez-les dans un fichier pour en avoir une copie ou continuer sur un autre appareil.',
  dailySafari:
    'Safari peut effacer les progrès après une semaine sans visite. Sur iPhone ou iPad, une copie ajoutée à l’écran d’accueil démarre vide\u00a0: enregistrez le fichier ici, puis ouvrez-le là-bas.',
  dailySave: 'Enregistrer les progrès',
  dailySaving: 'Cherchez {file} dans vos téléchargements.',
  dailyBefore: 'Déjà commencé dans Safari ou sur un autre appareil\u00a0?',
  dailyOpen: 'Ouvrir un fichier enregistré',
  dailyOpening: 'Ouverture de {file}…',
  dailyOpened: 'Maintenant sur cet appareil\u00a0: {names}',
  dailyAdded: 'Résultats ajoutés\u00a0: {results}\nRéponses ajoutées\u00a0: {answers}',
  dailyRemoved: 'Résultats retirés, car effacés dans l’autre copie\u00a0: {n}.',
  dailyOtherFile: '{file} n’est pas un fichier de progrès.',
  dailyDamagedFile: '{file} est endommagé. Rien n’a été modifié.',
  dailyNewerFile: '{file} vient d’une version plus récente. Connectez-vous à Internet, rechargez la page et réessayez.',
  dailyBigFile: '{file} dépasse {n} Mo.',
  dailySameChild: '{name} est déjà sur cet appareil. Est-ce le même enfant\u00a0?',
  dailyBringBack: 'Le profil de {name} a été effacé de cet appareil. Le rétablir\u00a0?',
  dailyUnreadable:
    'Certains progrès de cet appareil sont endommagés ou viennent d’une version plus récente, et ne sont pas affichés.',
  dailyErase: 'Effacer {name}',
  dailyEraseAsk: 'Effacer {name} de cet appareil, avec tous ses progrès et résultats\u00a0?',
  dailyErased: 'Le profil de {name} est effacé. Vous pouvez le rétablir tant que la page reste ouverte.',
  dailyUndo: 'Rétablir',
  dailyDevice: 'Cet appareil',
  dailyOffline:
    'Cette page fonctionne sans Internet. Vous pouvez l’ajouter à l’écran d’accueil depuis le menu du navigateur.',
  dailyOnline: 'Cette page a encore besoin d’Internet.',
  dailyLanguage: 'Langue',
  dailySpeak: 'Lire les questions à voix haute, si l’appareil a une voix',
  dailyLink: 'Un lien qui fixe les thèmes',
  dailyLinkLocal: 'Ce lien ne fonctionne que sur cet appareil.',
  dailyCopy: 'Copier le lien',
  dailyCopied: 'Copié.',
};
