package parlor.game;

/** How a game stands for one seat. */
public enum Outcome {
    UNFINISHED,
    WON,
    LOST,
    DRAW
}
