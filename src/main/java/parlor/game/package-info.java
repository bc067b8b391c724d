/** What all games share, pure: rules, match, log, random source and grid. */
@NullMarked
package parlor.game;

import org.jspecify.annotations.NullMarked;
