package parlor.cli;

/** The build fills this in. A constant costs nothing at start-up, where a resource would open the jar. */
public final class Version {
    public static final String NUMBER = "${project.version}";

    private Version() {}
}
