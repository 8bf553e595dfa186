// The build reads these files as text.
declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}
