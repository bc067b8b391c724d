package parlor.cli;

import parlor.ui.Host;
import parlor.ui.KeyMap;

/** A command that a key in the menu also reaches. */
public interface MenuLink {
    void link(KeyMap keys, Invocation invocation, Host host);
}
