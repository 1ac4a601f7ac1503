package {{engine}};

import java.util.Collection;

/** What a solver can see and do while it looks for the Orb. */
public interface {{FindState}} {
    /** The id of the tile underfoot. */
    long {{location}}();

    /** The open tiles next to it. */
    Collection<NodeStatus> {{statuses}}();

    /** The Manhattan distance, walls ignored: 0 on the Orb. */
    int {{distanceToOrb}}();

    /** Throws IllegalArgumentException unless the tile is a neighbour. */
    void moveTo(long id);
}
