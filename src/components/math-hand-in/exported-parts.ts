/** The parts of `<math-hand-in>` that an element around it forwards, state names included. */
export const HAND_IN_PARTS =
  'code-name,code-summary,qr,qr-caption,code-task,code-status,code-text,hand-in-button,copy,share,save,primary,danger,results-title,result-item,handed-in';
