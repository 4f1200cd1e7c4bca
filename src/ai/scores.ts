/** Scores are in hundredths of a stone, for the player who acts. Only a decided game lies beyond this. */
export const DECIDED = 10000;

/** The score of a game that has just been won. Each action until then takes one off. */
export const WIN = 30000;
