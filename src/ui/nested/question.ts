// Defines `<math-question>`, for a quiz that has some inside it.
import '../../components/math-question/math-question';
