package game;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import karst.Json;

final class FindPhase implements FindState {
    private final Session session;
    private NodeStatus at;
    private List<NodeStatus> neighbors;

    FindPhase(Session session) {
        this.session = session;
        look();
    }

    @Override
    public long currentLoc() {
        return at.getId();
    }

    @Override
    public Collection<NodeStatus> neighbors() {
        return new ArrayList<>(neighbors);
    }

    @Override
    public int distanceToOrb() {
        return at.getDistanceToTarget();
    }

    @Override
    public void moveTo(long id) {
        if (!session.isIn("find")) throw new Session.PhaseOver();
        NodeStatus to = new NodeStatus(id, 0);
        if (!neighbors.contains(to)) {
            throw new IllegalArgumentException("tile " + id + " is no neighbour of tile " + at.getId());
        }
        session.moveTo(id);
        if (session.isIn("find")) {
            look();
        } else if (session.isIn("scram")) {
            // On the Orb the walls have shifted already, so the only neighbour known is the way back.
            neighbors = List.of(at);
            at = to;
        } else {
            throw new Session.PhaseOver();
        }
    }

    private void look() {
        at = statusOf(session.view().get("at"));
        neighbors = new ArrayList<>();
        for (Json place : session.view().get("neighbors")) neighbors.add(statusOf(place));
    }

    private static NodeStatus statusOf(Json place) {
        return new NodeStatus(place.get("id").asLong(), place.get("distance").asInt());
    }
}
