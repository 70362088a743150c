import type { PupilTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: '¿Cómo te llamas?',
  playNotYou: '¿No eres {name}?',
  playHandIn: 'Entregar',
  playIsYours: '{name} ya ha jugado aquí. ¿Eres tú?',
  playAddInitial: 'Añade la primera letra de tu apellido.',
  playResults: 'Mis resultados',
  playNextPupil: 'Siguiente alumno',
  playNotKept: 'Este dispositivo no puede guardar tu trabajo. No cierres ni recargues esta página.',
  playNotOpened: 'No se ha podido abrir el trabajo guardado.',
  playCleared: 'El navegador ha borrado el trabajo guardado. Solo queda lo que estaba abierto: guárdalo en un archivo.',
  playSaveFile: 'Guardar archivo',
};
