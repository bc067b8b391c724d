/** What a visitor may use of the machine. */
@NullMarked
package parlor.ssh.limits;

import org.jspecify.annotations.NullMarked;
