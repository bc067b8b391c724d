/** Gomoku's puzzles: their rules, the computer that examines a solution, and a player's missed wins. */
@NullMarked
package parlor.tictactoe.puzzle;

import org.jspecify.annotations.NullMarked;
