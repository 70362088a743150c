/** Stencil turns an imported style sheet into a function that gives its text. */
declare module '*.css' {
  const text: () => string;
  export default text;
}
