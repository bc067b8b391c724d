/** The study board's rules: a tree of variations, and the moves that change it. */
@NullMarked
package parlor.tictactoe.study;

import org.jspecify.annotations.NullMarked;
