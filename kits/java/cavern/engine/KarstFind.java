package {{engine}};

import java.util.*;
import karst.Json;

final class KarstFind extends GameState {
    private final KarstSession session;
    private NodeStatus at;
    private List<NodeStatus> neighbors;

    KarstFind(KarstSession session) {
        this.session = session;
        look();
    }

    @Override
    public long {{location}}() {
        return at.id;
    }

    @Override
    public Collection<NodeStatus> {{statuses}}() {
        return new ArrayList<>(neighbors);
    }

    @Override
    public int {{distanceToOrb}}() {
        return at.distance;
    }

    @Override
    public void moveTo(long id) {
        if (session.isIn("scram")) {
            System.err.println("Karst stopped the solver on the Orb. The course's engine would count its further steps.");
        }
        if (!session.isIn("find")) throw new KarstSession.PhaseOver();
        NodeStatus to = new NodeStatus(id, 0);
        if (!neighbors.contains(to)) {
            throw new IllegalArgumentException("tile " + id + " is no neighbour of tile " + at.id);
        }
        session.moveTo(id);
        if (session.isIn("find")) {
            look();
        } else if (session.isIn("scram")) {
            // On the Orb the walls have shifted already, so the only neighbour known is the way back.
            neighbors = List.of(at);
            at = to;
        } else {
            throw new KarstSession.PhaseOver();
        }
    }

    private void look() {
        at = statusOf(session.view().get("at"));
        // A status hashes as its node does, so this is the order of the node's neighbours.
        Map<NodeStatus, Json> places = new {{NeighborMap}}<>();
        for (Json place : session.view().get("neighbors")) places.put(statusOf(place), place);
        neighbors = new ArrayList<>(places.keySet());
    }

    private static NodeStatus statusOf(Json place) {
        return new NodeStatus(place.get("id").asLong(), place.get("distance").asInt());
    }
}
