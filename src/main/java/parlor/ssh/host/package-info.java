/** The host's commands, and what surrounds a running server. */
@NullMarked
package parlor.ssh.host;

import org.jspecify.annotations.NullMarked;
