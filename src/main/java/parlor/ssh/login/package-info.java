/** Keys and names: who may come in, and as whom. */
@NullMarked
package parlor.ssh.login;

import org.jspecify.annotations.NullMarked;
