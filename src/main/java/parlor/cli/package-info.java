/** What all commands share: options, output, and the turning of errors into messages and exit codes. */
@NullMarked
package parlor.cli;

import org.jspecify.annotations.NullMarked;
