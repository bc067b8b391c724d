/** The commands that bring kept games back, and show them. */
@NullMarked
package parlor.saves;

import org.jspecify.annotations.NullMarked;
