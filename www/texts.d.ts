// The build reads these files as text.
declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

// Importing a style sheet adds its rules to the page.
declare module "*.css" {}
