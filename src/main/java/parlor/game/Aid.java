package parlor.game;

/** Help that a player took. A game with any sets no record. */
public enum Aid {
    /** A hint, odds or a coach. */
    HINT,
    /** The computer made moves for the player. */
    AUTOPILOT,
    /** The player had seen the board before. */
    KNOWN_BOARD
}
