/** The options of commands: how each is declared, the values that were given, and their words. */
@NullMarked
package parlor.option;

import org.jspecify.annotations.NullMarked;
