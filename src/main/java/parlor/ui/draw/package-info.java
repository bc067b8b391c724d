/** The canvas, and the text, colours and styles that are drawn on it. */
@NullMarked
package parlor.ui.draw;

import org.jspecify.annotations.NullMarked;
