package parlor.cli;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Opens a command to the visitors of a room. A command without it is closed, and so is whatever it does not list. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ForVisitors {
    /** Options by their long names, and parameters by their labels. */
    String[] value() default {};
}
