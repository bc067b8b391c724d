package parlor.ssh.limits;

import java.time.Duration;

/** The limits that a host can set with options. The fixed ones are constants in the classes that enforce them. */
public record Limits(int sessions, int perAddress, Duration idle, boolean guests, boolean chat) {}
