// The script that the one file and the package have beside siga-board.js.
import { showHandInCodes } from './show.js';

showHandInCodes();
