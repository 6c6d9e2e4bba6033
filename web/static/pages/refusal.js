import { main, showFault } from "../parts/shell.js";

showFault(main.dataset.text);
