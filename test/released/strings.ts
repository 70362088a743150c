// Frozen: a complete `Strings` as the first release required it. Never edit it to make it compile.
import type { Strings } from 'math-game-elements';

// prettier-ignore
export const complete: Strings = {
  acceptsChoices: '', acceptsInteger: '', acceptsNumbers: '', acceptsRange: '', acceptsSize: '', acceptsSymbols: '',
  acceptsText: '', add: '', analysisTitle: '', answer: '', askResult: '', back: '', bond: '', bondPrompt: '',
  bondTitle: '', bondWelcome: '', cancel: '', choose: '', close: '', direction: '', divide: '', download: '',
  easy: '', endGame: '', erase: '', errorField: '', errorNewer: '', errorNotRecord: '', errorNothingToAsk: '',
  errorOtherGame: '', errorSetting: '', finished: '', fluent: '', gameOver: '', games: '', getReady: '', hard: '',
  help: '', helpAnswer: '', helpPoints: '', helpRounds: '', impossible: '', keypad: '', keypadAuto: '', keypadOff: '',
  keypadOn: '', legend: '', lineAccuracy: '', lineCorrect: '', lineEarlier: '', lineHigh: '', lineImpossible: '',
  lineLow: '', lineMissed: '', linePoints: '', lineRate: '', lineRevealed: '', lineRounds: '', lineWrong: '',
  losses: '', medium: '', memory: '', memoryConfirm: '', memoryEmpty: '', memoryErase: '', memoryKnown: '',
  memoryLearning: '', memoryUnsaved: '', missed: '', multiply: '', mysteryTitle: '', mysteryWelcome: '', newGame: '',
  next: '', nextRound: '', no: '', noName: '', noSession: '', notQuite: '', pace: '', paused: '', pickDifferent: '',
  pickWithin: '', playAgain: '', player: '', points: '', pointsMade: '', practiceDone: '', practiceLeft: '',
  practise: '', practiseNext: '', praise: '', raceTitle: '', raceWelcome: '', result: '', resume: '', reveal: '',
  revealCount: '', right: '', round: '', sayAdd: '', sayDivide: '', sayEquals: '', sayMultiply: '', saySubtract: '',
  score: '', secondsLeft: '', settings: '', signs: '', slow: '', start: '', 'step-add': '', 'step-divide': '',
  'step-double': '', 'step-halve': '', 'step-multiply': '', 'step-subtract': '', 'step-subtract-from': '',
  stepCount: '', submit: '', subtract: '', takeBack: '', thanks: '', think: '', time: '', timeMore: '',
  timeNormal: '', timeOff: '', timesUp: '', typeNumber: '', unasked: '', undo: '', wins: '', won: '', yes: '',
};
