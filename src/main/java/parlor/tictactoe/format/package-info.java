/** Other programs' gomoku games: SGF, the files of Piskvork, renju.net and PlayOK, and move lists. */
@NullMarked
package parlor.tictactoe.format;

import org.jspecify.annotations.NullMarked;
