import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { Snake } from "react-snake-lib";

const size = Number(new URLSearchParams(location.search).get("side"));
const props = { size, snakeSpeed: 50, noWall: true, width: "740px", height: "740px" };
createRoot(document.querySelector("#root") as HTMLElement).render(createElement(Snake, props));
