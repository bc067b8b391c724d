/** The parts that a game's declaration is made of, beside its options. */
@NullMarked
package parlor.play.offer;

import org.jspecify.annotations.NullMarked;
