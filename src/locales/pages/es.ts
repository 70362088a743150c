// Spanish. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: '¿Sigues siendo {name}?',
  playBadLink: 'Este enlace tiene un error. Avisa a tu profe.',
  playNotResumed: 'No se pudo abrir tu última partida.',
  playTooOld: 'Este navegador es demasiado antiguo para estos juegos. Actualízalo o usa otro dispositivo.',
  playNotLoaded: 'No se ha cargado {file}. Revisa la conexión: lo seguimos intentando.',
  playCarryOn: '¿Sigues con tu última partida?',
  playResume: 'Seguir',
  playAfresh: 'Empezar de nuevo',
  playRewound: 'No se pudieron guardar tus últimas respuestas.',
  playCaughtUp: 'Seguiste jugando en otra pestaña. Este es tu trabajo más reciente.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline:
    'Esta página funciona sin internet. Puedes añadirla a la pantalla de inicio desde el menú del navegador.',
  dailyOnline: 'Esta página todavía necesita internet.',
  dailyLanguage: 'Idioma',
  dailyLink: 'Un enlace que fija los temas',
  dailyLinkLocal: 'Este enlace solo funciona en este dispositivo.',
  dailyCopy: 'Copiar enlace',
  dailyCopied: 'Copiado.',
  dailyWholeYear: 'Todos estos temas',
};

export const weekPage: WeekPageTexts = {
  weekWho: '¿Quién eres?',
  weekNotYou: '¿No eres tú?',
  weekDone: 'Hecho',
  weekEmpty: 'Esta semana no tienes tareas.',
};
