/** Verdicts on the moves of a game. */
@NullMarked
package parlor.game.review;

import org.jspecify.annotations.NullMarked;
