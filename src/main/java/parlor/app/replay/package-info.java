/** The screens that play a game back and review it. */
@NullMarked
package parlor.app.replay;

import org.jspecify.annotations.NullMarked;
