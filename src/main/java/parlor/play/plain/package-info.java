/** Play by lines of text. */
@NullMarked
package parlor.play.plain;

import org.jspecify.annotations.NullMarked;
