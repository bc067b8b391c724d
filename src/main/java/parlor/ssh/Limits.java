package parlor.ssh;

import java.time.Duration;

/** What a host may change of the room's limits. The others stand beside the code that holds visitors to them. */
record Limits(int sessions, int perAddress, Duration idle, boolean guests) {}
