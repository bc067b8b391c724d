/** What the visitors of a server share: the lobby, challenges, matches and watching. It knows nothing of SSH. */
@NullMarked
package parlor.room;

import org.jspecify.annotations.NullMarked;
