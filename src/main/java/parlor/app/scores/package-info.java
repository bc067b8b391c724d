/** Statistics, leaderboards and ratings. */
@NullMarked
package parlor.app.scores;

import org.jspecify.annotations.NullMarked;
