import type { DailyTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const daily: DailyTexts = {
  dailyTitle: 'Práctica diaria',
  dailyWho: '¿Quién va a practicar?',
  dailyAddName: 'Añadir un nombre',
  dailyToday: 'Práctica de hoy',
  dailyWeek: 'Esta semana',
  dailyDays: 'Días: {n}',
  dailyGrownUps: 'Para adultos',
  dailyByWeek: 'Progreso por semanas',
  dailyKeep: 'Proteger el progreso',
  dailyOnlyHere:
    'El progreso solo se guarda en este navegador. Guárdalo en un archivo para tener una copia o seguir en otro dispositivo.',
  dailySafari:
    'Safari puede borrar el progreso tras una semana sin visitas. En un iPhone o iPad, la copia añadida a la pantalla de inicio empieza vacía: guarda el archivo aquí y ábrelo allí.',
  dailySave: 'Guardar el progreso en un archivo',
  dailySaving: 'Busca {file} en tus descargas.',
  dailyBefore: '¿Ya practicaste en Safari o en otro dispositivo?',
  dailyOpen: 'Abrir un archivo guardado',
  dailyOpening: 'Abriendo {file}…',
  dailyOpened: 'Ya en este dispositivo: {names}',
  dailyAdded: 'Resultados añadidos: {results}\nRespuestas añadidas: {answers}',
  dailyRemoved: 'Resultados quitados porque se borraron en la otra copia: {n}.',
  dailyOtherFile: '{file} no es un archivo de progreso guardado.',
  dailyDamagedFile: '{file} está dañado. No se ha cambiado nada.',
  dailyNewerFile:
    '{file} es de una versión más reciente. Conéctate a internet, recarga la página y vuelve a intentarlo.',
  dailyBigFile: '{file} ocupa más de {n} MB.',
  dailySameChild: '{name} ya está en este dispositivo. ¿Es la misma persona?',
  dailyBringBack: 'Se borró a {name} de este dispositivo. ¿Quieres recuperar su progreso?',
  dailyUnreadable:
    'Parte del progreso de este dispositivo está dañado o es de una versión más reciente, y no se muestra.',
  dailyErase: 'Borrar a {name}',
  dailyEraseAsk: '¿Borrar a {name} de este dispositivo, con todo su progreso y sus resultados?',
  dailyErased: 'Se ha borrado a {name}. Puedes deshacerlo hasta que cierres la página.',
  dailyUndo: 'Deshacer',
  dailyDevice: 'Este dispositivo',
  dailyOffline:
    'Esta página funciona sin internet. Puedes añadirla a la pantalla de inicio desde el menú del navegador.',
  dailyOnline: 'Esta página todavía necesita internet.',
  dailyLanguage: 'Idioma',
  dailySpeak: 'Leer las preguntas en voz alta, si el dispositivo tiene voz',
  dailyLink: 'Un enlace que fija los temas',
  dailyLinkLocal: 'Este enlace solo funciona en este dispositivo.',
  dailyCopy: 'Copiar enlace',
  dailyCopied: 'Copiado.',
};
