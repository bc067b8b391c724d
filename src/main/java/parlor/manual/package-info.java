/** Man pages and shell completion, made from the commands themselves. */
@NullMarked
package parlor.manual;

import org.jspecify.annotations.NullMarked;
