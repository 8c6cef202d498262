declare module "react-snake-lib" {
  export const Snake: import("react").FunctionComponent<Record<string, unknown>>;
}
