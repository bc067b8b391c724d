/** What the settings file means, and the page that changes it. */
@NullMarked
package parlor.app.settings;

import org.jspecify.annotations.NullMarked;
