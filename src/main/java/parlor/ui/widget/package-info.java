/** Parts that several scenes are made of. */
@NullMarked
package parlor.ui.widget;

import org.jspecify.annotations.NullMarked;
